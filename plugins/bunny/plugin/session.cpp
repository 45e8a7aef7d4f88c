#include "plugins/bunny/plugin/session.hpp"

#include <utility>

#include "plugins/api/rules/dispatch.hpp"
#include "plugins/bunny/view/meadow.hpp"

namespace bunny {

using namespace rampart;

namespace {

/// A player who has this value is coached no more.
constexpr const char* graduate_key = "graduate";

}  // namespace

Session::Session(Host& host, Player& player, Level level, Mode mode, std::uint64_t seed)
    : host_(host),
      player_(player),
      state_{.level = level,
             .random = {seed},
             .is_learner = host.player_value(player, graduate_key) == nullptr} {
  player.set_camera(camera, Ticks{0});
  offer(mode);
  handles_ += player.world().on([this](KeysChanged& change) { read(change); });
  handles_ += player.world().every(Ticks{1}, [this] { tick(); });
}

bool Session::offer(Mode mode) {
  if (state_.stage == Stage::playing) return false;
  open_menu(state_, mode, events_);
  dispatch_events();
  return true;
}

void Session::read(const KeysChanged& change) {
  input_.jump |= change.pressed(&Keys::jump);
  input_.dive |= change.pressed(&Keys::sneak);
  input_.power |= change.pressed(&Keys::forward);
  if (change.pressed(&Keys::left)) input_.hue = Hue::red;
  if (change.pressed(&Keys::back)) input_.hue = Hue::yellow;
  if (change.pressed(&Keys::right)) input_.hue = Hue::blue;
}

void Session::tick() {
  const bool is_between_runs = state_.stage != Stage::playing && state_.pause == 0;
  if (is_between_runs && player_.world().is_draining()) return player_.send_home();
  // The date is read only when a run may start, so that the run keeps the day on which it began.
  if (is_between_runs && input_.jump) state_.day = day_of(host_.utc_time());
  step(state_, std::exchange(input_, {}), events_);
  dispatch_events();

  // One tick is taken off, because even over a perfect link the answer to one tick is read in the
  // next.
  lead_.measure(static_cast<int>(player_.latency()) - 1);
  if (state_.stage == Stage::playing) {
    picture_.update(state_.run, lead_.ticks());
    hud_->show(state_.run, state_.mode);
    coach_->show(picture_.run());
    scorer_.tick();
  }
  course_->show(picture_.run());
  bunny_->show(picture_.run().bunny);
}

void Session::dispatch_events() {
  for (const Event& event : events_) {
    dispatch(event, scorer_, *this, effects_);
    dispatch(event, *bunny_);
    if (signs_) dispatch(event, *signs_);
  }
  events_.clear();
}

void Session::on(const Graduated& /*graduation*/) {
  host_.set_player_value(player_, graduate_key, "true");
}

void Session::on(const StageChanged& change) {
  if (change.stage == Stage::playing) {
    signs_.reset();
    hud_.emplace(player_, host_.messages());
    coach_.emplace(player_, host_.messages());
    return set_scene(state_.run);
  }
  hud_.reset();
  coach_.reset();
  signs_.emplace(host_, player_.world(), state_);
  // A lost run stays in view, to show what went wrong.
  if (change.stage != Stage::game_over) set_scene(Run{starting_line()});
}

void Session::set_scene(const Run& run) {
  picture_ = Forecast{run};
  course_.emplace(player_.world());
  bunny_.emplace(player_.world());
}

}  // namespace bunny
