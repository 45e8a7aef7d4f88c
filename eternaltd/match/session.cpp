#include "eternaltd/match/session.hpp"

#include <random>

#include "eternaltd/arena/arena.hpp"
#include "eternaltd/match/records.hpp"
#include "eternaltd/rules/rules.hpp"

namespace etd {
namespace {

/// Time to read the title and look at the field.
constexpr rampart::Ticks before_going_home{160};

}  // namespace

Session::Session(const Venue& venue, rampart::Player& player)
    : venue_(venue),
      player_(player),
      match_(new_match(venue.level.rules, std::random_device{}())),
      stage_{player.world(), venue.host.messages(), match_, arena::origin},
      scene_(stage_),
      hands_(stage_, venue.kit, player),
      sidebar_(stage_, player, venue.level.name),
      announcer_(stage_, venue.level, player),
      publisher_(stage_, {player, venue.level.id}) {
  handles_ += stage_.world.every(rampart::Ticks{1}, [this] { tick(); });
  handles_ += stage_.world.on([this](rampart::RightClick& click) {
    if (&click.player != &player_) return;
    if (const std::optional<Command> command = hands_.interpret(click)) request(*command);
  });
  venue.kit.give_to(player);
  sidebar_.update();
  announcer_.welcome();
  tell_high_score(venue, player);
  publisher_.started();
}

bool Session::request(const Command& command) {
  const Verdict verdict = judge(match_, command);
  if (verdict.refusal) {
    announcer_.refusal(verdict);
    return false;
  }
  if (!publisher_.approves(command, verdict.price)) return false;
  perform(match_, command, events_);
  show_events();
  sidebar_.update();
  return true;
}

void Session::toggle_cheat() {
  if (!request(ToggleCheat{})) return;
  player_.send_message(stage_.words(match_.cheating ? "cheat.on" : "cheat.off"));
}

void Session::set_wave(int wave) {
  if (!request(SetWave{wave})) return;
  player_.send_message(stage_.words("setwave.done", {{"wave", wave}}));
  announcer_.next_wave();
}

void Session::end() {
  submit_score(venue_, player_, match_);
  publisher_.ended();
}

void Session::tick() {
  const bool was_fighting = match_.phase == Phase::fighting;
  step(match_, {}, events_);
  show_events();
  scene_.tick();
  sidebar_.tick();
  hands_.tick();
  if (was_fighting && match_.phase != Phase::fighting) after_wave();
}

void Session::show_events() {
  for (const Event& event : events_) {
    scene_.show(event);
    dispatch(event, announcer_, publisher_);
  }
  events_.clear();
}

void Session::after_wave() {
  const bool over = is_over(match_);
  // Stored after each wave, a score survives a crash. But it cannot be taken back, so that of a
  // player who could still cheat waits for the end.
  if (over || !player_.has_permission(admin_permission)) submit_score(venue_, player_, match_);
  if (!over) return;
  tell_high_score(venue_, player_);
  handles_ += stage_.world.after(before_going_home, [this] { player_.send_home(); });
}

}  // namespace etd
