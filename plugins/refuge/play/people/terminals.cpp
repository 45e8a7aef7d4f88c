#include "plugins/refuge/play/people/terminals.hpp"

#include <algorithm>

#include "plugins/refuge/play/base/salvage.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/zones.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {
namespace {

constexpr double guard_distance = 36, transmitter_reach = 48;
constexpr int transmitter_power = 6;
/// Raids of this size follow each other for the whole broadcast.
constexpr double siege_size = 1.25;

}  // namespace

Terminals::Terminals(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                     WorldState& state, const Crew& crew, const Goals& goals, Enemies& enemies,
                     Raids& raids)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      catalog_(catalog),
      story_(catalog.content().story),
      land_(land),
      state_(state),
      crew_(crew),
      goals_(goals),
      enemies_(enemies),
      raids_(raids) {
  apply_ending();
  handles_ += world_.on(unless_cancelled, [this](RightClick& click) {
    const std::optional<Place> place =
        click.block ? terminal_at(land_, *click.block) : std::nullopt;
    if (!place) return;
    click.cancelled = true;
    use(click.player, *place);
  });
  handles_ += world_.on([this](const MemberEntered& entered) { tell_goal(entered.player); });
  handles_ += world_.on([this](const SiegeLost&) {
    if (!state_.broadcast || state_.ending()) return;
    int& seconds = state_.broadcast->seconds;
    seconds = std::max(seconds - static_cast<int>(SiegeLost::share * Broadcast::length), 0);
  });
  handles_ += world_.every(second, [this] { update(); });
}

void Terminals::skip(Player& player) {
  if (const Step* step = current_step(story_, state_)) complete(player, *step);
}

void Terminals::tell_goal(Player& player) const {
  const Goal goal = goals_.current();
  player.send_message(catalog_.words()("goal.new", {{"title", goal.title}, {"hint", goal.hint}}));
}

void Terminals::update() {
  if (state_.broadcast && !state_.ending()) transmit();
  if (const Step* chapter = next_chapter(story_, state_); chapter != nullptr && chapter->place) {
    watch_guards(*chapter);
  }
  const Step* step = current_step(story_, state_);
  if (step == nullptr || step->place) return;
  for (const Crew::Member& member : crew_.alive()) {
    if (goals_.is_met(Goals::of(*step), member.player)) return complete(member.player, *step);
  }
}

void Terminals::watch_guards(const Step& step) {
  const Site& site = land_.site(*step.place);
  const Vec3 terminal = gameplay::center_of(site.focus);
  if (crew_.anyone_within(terminal, 64) != nullptr) {
    world_.show_particles({Particle::end_rod, 6, {0.3F, 0.6F, 0.3F}, 0.02F},
                          terminal + Vec3{.y = 1});
  }
  if (state_.steps_unguarded.contains(step.id)) return;
  const bool is_near = crew_.anyone_within(terminal, guard_distance) != nullptr;
  if (!guards_.empty()) {
    std::erase_if(guards_,
                  [this](auto& guard) { return gameplay_.creatures().find(guard) == nullptr; });
    // Guards also go when all players are far away, and then they come back.
    if (guards_.empty() && crew_.anyone_within(terminal, 80) != nullptr)
      state_.steps_unguarded.insert(step.id);
  } else if (is_near) {
    guarded_until_ = world_.age() + 90 * second;
    for (const auto& [kind, count] : step.guards) {
      std::ranges::copy(enemies_.summon(kind, site.stand.position, count),
                        std::back_inserter(guards_));
    }
  }
}

bool Terminals::is_guarded(const Player& player) const {
  if (state_.ending()) return false;
  return (!guards_.empty() && world_.age() < guarded_until_) ||
         enemies_.nearest(player.eye_position(), 8, /*needs_sight=*/true) != nullptr;
}

void Terminals::use(Player& player, Place place) {
  const Messages& words = catalog_.words();
  const Step* chapter = next_chapter(story_, state_);
  if (chapter != nullptr && chapter->place == place) watch_guards(*chapter);
  if (is_guarded(player)) {
    for (const gameplay::CreatureRef& each : guards_) {
      if (auto* guard = gameplay_.creatures().find(each)) guard->add_effect({Effect::glowing, 200});
    }
    return refuse(player, words("terminal.guarded"));
  }
  if (chapter != nullptr && chapter->place == place) return offer(player, *chapter);
  if (chapter == nullptr && place == Place::refuge && !state_.broadcast)
    return offer_endings(player);
  for (const Step& step : story_.steps) {
    if (step.place != place || !step.text || !state_.steps_done.contains(step.id)) continue;
    return show_page(player, words, step.title, {*step.text});
  }
  if (place == Place::shelter) return show_page(player, words, words("name"), {story_.prologue});
  refuse(player, words("terminal.locked"));
}

Dialog::Button Terminals::button_for(Text label, const Goal& goal,
                                     std::function<void(Player&)> then) {
  const auto click = [this, goal, then = std::move(then), steps = state_.steps_done.size()](
                         Player& player, const DialogAnswers&) {
    // Another player may have been quicker.
    if (state_.steps_done.size() != steps || state_.broadcast) return;
    // A client can keep a dialog open while it walks away.
    if (level_distance(player.location().position, land_.site(*goal.place).focus) > 8) return;
    std::vector<Amount> brought;
    for (const Need& need : goal.needs) {
      if (need.kind == Need::Kind::brings) brought.push_back({need.what, need.count});
    }
    if (!goals_.is_met(goal, player) || !catalog_.take(player.inventory(), brought)) {
      return refuse(player, catalog_.words()("terminal.unmet"));
    }
    then(player);
  };
  return {std::move(label), click};
}

void Terminals::offer(Player& player, const Step& step) {
  const Goal goal = Goals::of(step);
  std::vector<Text> body = goals_.checklist(goal, player);
  body.insert(body.begin(), step.hint);
  const auto read = [this, &step](Player& reader) { complete(reader, step); };
  show_dialog(player, {.title = step.title,
                       .body = std::move(body),
                       .buttons = {button_for(catalog_.words()("terminal.read"), goal, read)},
                       .columns = 1});
}

void Terminals::complete(Player& player, const Step& step) {
  const Messages& words = catalog_.words();
  finish(story_, step, state_);
  if (step.place) guards_.clear();
  announce(
      world_, {}, checked(words, true, step.title),
      {step.is_lesson ? Sound::entity_experience_orb_pickup : Sound::entity_player_levelup, 0.7F});
  if (step.text && step.place) {
    show_page(player, words, step.title, {*step.text});
    world_.broadcast(words("find.read", {{"player", player.profile().name}, {"title", step.title}})
                         .runs_command("/refuge finds"));
  } else if (step.text) {
    world_.broadcast(*step.text);
  }
  learn(world_, catalog_, state_, step.teaches);
  if (step.gives_skill_point)
    world_.broadcast(words("skill.earned").runs_command("/refuge skills"));
  for (const Crew::Member& member : crew_.present()) tell_goal(member.player);
}

void Terminals::offer_endings(Player& player) {
  Dialog dialog{.title = catalog_.words()("goal.choose.title")};
  for (const Ending ending : {Ending::silence, Ending::awakening}) {
    const Goal goal = goals_.of(ending);
    dialog.body.push_back(Text{goal.title}.colored(Color::gold) + "\n" + goal.hint);
    std::ranges::copy(goals_.checklist(goal, player), std::back_inserter(dialog.body));
    dialog.buttons.push_back(button_for(goal.title, goal, [this, ending](Player&) {
      state_.broadcast = Broadcast{ending};
      for (const Crew::Member& member : crew_.present()) tell_goal(member.player);
    }));
  }
  show_dialog(player, std::move(dialog));
}

void Terminals::transmit() {
  const Messages& words = catalog_.words();
  const Site& refuge = land_.site(Place::refuge);
  const Vec3 terminal = gameplay::center_of(refuge.focus);
  if (crew_.anyone_within(terminal, transmitter_reach) == nullptr) return;
  const bool has_power = goals_.power_at(Place::refuge) >= transmitter_power;
  if (has_power) {
    ++state_.broadcast->seconds;
    goals_.outlet_at(Place::refuge)->outside_demand = transmitter_power;
    world_.show_particles({Particle::end_rod, 40, {0.2F, 10, 0.2F}}, terminal + Vec3{.y = 12});
  }
  raids_.besiege(refuge.stand.position, siege_size,
                 words(has_power ? "transmitter.running" : "transmitter.no_power",
                       {{"power", transmitter_power}}),
                 static_cast<double>(state_.broadcast->seconds) / Broadcast::length);
  if (!state_.ending()) return;

  apply_ending();
  const Story::Finale& finale = story_.finales[static_cast<std::size_t>(*state_.ending())];
  announce(world_, finale.title, words("ending.day", {{"day", state_.day()}}),
           {Sound::ui_toast_challenge_complete});
  std::vector<Text> page{finale.text};
  for (const Survivor& survivor : catalog_.content().survivors) {
    const bool is_settled = state_.relations.at(survivor.id).is_settled;
    page.push_back(
        words(is_settled ? "ending.settler" : "ending.absent", {{"name", survivor.name}}));
  }
  handles_ += world_.after(5 * second, [this, &finale, page] {
    for (Player* player : world_.players())
      show_page(*player, catalog_.words(), finale.title, page);
  });
}

void Terminals::apply_ending() {
  if (!state_.ending()) return;
  enemies_.set_temper(state_.ending() == Ending::silence ? Enemies::Temper::gone
                                                         : Enemies::Temper::peaceful);
}

}  // namespace rampart::refuge
