#include "eternaltd/play/view/enemy_view.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "eternaltd/content/files/mobs.hpp"
#include "eternaltd/play/view/beat.hpp"
#include "eternaltd/play/view/mobs.hpp"
#include "eternaltd/play/view/wording.hpp"

namespace etd {
namespace {

namespace meta = rampart::meta;
using rampart::Text;

// How long a client takes to fade a mob's red flash, and to tip it over. Sending either more often
// would show nothing more.
constexpr Ticks flash{10};
constexpr Ticks fall{20};

/// Name updates are limited because a name is the largest packet that an enemy causes, and one
/// explosion changes dozens.
constexpr int names_per_beat = 2;
constexpr Ticks between_sounds{8};

/// A name appears this many blocks from any other, and goes at the shorter distance. The margin
/// keeps it from blinking as enemies round a corner.
constexpr float room_to_appear = 7, room_to_stay = 4;
constexpr std::size_t most_names = 6;
/// Only this many enemies, from the front, can have a name. An enemy never falls back in that
/// order.
constexpr std::size_t nameable = 32;

Ticks time_of_pulses(int pulses) {
  return {burn_interval.count * pulses};
}

float yaw_along(Heading heading) {
  if (heading.x != 0) return heading.x > 0 ? -90 : 90;
  return heading.z < 0 ? 180 : 0;
}

}  // namespace

void EnemyView::on(const event::WaveStarted& started) {
  if (started.is_called) return;
  looks_.clear();
  enemies_.clear();
  outdated_.clear();
  // A wave that is resumed may have fires burning already.
  for (const Burn& burn : std::span{view_.match.burns}.subspan(view_.match.spent_burns)) {
    Ticks& until = slot_for(enemies_, burn.enemy).burns_until;
    until = std::max(until, burn.due + time_of_pulses(burn.pulses_left - 1));
  }
}

void EnemyView::on(const event::EnemySpawned& spawned) {
  slot_for(enemies_, spawned.enemy);
  if (appearances_.take(view_.now())) appear(spawned.enemy);
}

void EnemyView::make_missing_looks() {
  const Match& match = view_.match;
  while (looks_.size() < match.squads.size()) {
    const Squad& squad = match.squads[looks_.size()];
    const WaveEntry& entry = entry_of(match, squad);
    looks_.push_back({.type = mob_type_of(match, squad),
                      .scale = visibility_.mob_scale(squad),
                      .name = content::enemy_name(entry),
                      .element = element_name(view_.words, squad.element),
                      .has_own_name = squad.origin == Origin::listed && !entry.name.empty()});
  }
}

Text EnemyView::bar_title(const Enemy& boss) const {
  const Look& look = looks_[boss.squad];
  Text title = view_.words("enemy.boss_bar", {{"name", look.name}, {"element", look.element}});
  const std::size_t phases = squad_of(view_.match, boss).phases.size();
  if (phases == 0) return title;
  return view_.words("phase.bar", {{"boss", std::move(title)},
                                   {"phase", boss.phase + 1},
                                   {"phases", phases},
                                   {"traits", trait_names(view_.words, boss.traits)}});
}

void EnemyView::on(const event::PhaseEntered& entered) {
  const ShownEnemy& shown = enemies_[slot_of(entered.enemy)];
  if (shown.bar) shown.bar->set_title(bar_title(enemy_of(view_.match, entered.enemy)));
}

void EnemyView::appear(EnemyId id) {
  make_missing_looks();
  const Enemy& enemy = enemy_of(view_.match, id);
  const Look& look = looks_[enemy.squad];
  ShownEnemy& shown = enemies_[slot_of(id)];
  shown.model = models_.spawn(enemy);
  shown.body = spawn_mob(view_.world, {.type = look.type,
                                       .location = location_of(enemy),
                                       .sync_interval = beat.count,
                                       .on_ground = !enemy.air,
                                       .layer = models_.layer_of_mob(shown.model)});
  if (look.scale != 1) shown.body.set_scale(look.scale);
  if (is_boss(view_.match, squad_of(view_.match, enemy))) {
    shown.bar = view_.world.show_boss_bar(bar_title(enemy), rampart::BossBarColor::red);
  }
  show_vitals(id);
  show_name(id, view_.match.living.size() == 1);
}

void EnemyView::on(const event::EnemyHit& hit) {
  const Enemy& enemy = enemy_of(view_.match, hit.enemy);
  ShownEnemy& shown = enemies_[slot_of(hit.enemy)];
  if (hit.ignites) shown.burns_until = view_.match.now + time_of_pulses(burn_pulses);
  if (!shown.body || !enemy.alive) return;
  shown.wounded |= hit.damage > 0;
  outdate_name(hit.enemy);
}

void EnemyView::outdate_name(EnemyId id) {
  ShownEnemy& shown = enemies_[slot_of(id)];
  if (!std::exchange(shown.outdated, true) && shown.named) outdated_.push_back(id);
}

void EnemyView::on(const event::EnemyKilled& killed) {
  const Enemy& enemy = enemy_of(view_.match, killed.enemy);
  ShownEnemy shown = std::move(enemies_[slot_of(killed.enemy)]);
  if (!shown.body) return;
  shown.body.animate(rampart::Animation::hurt);
  shown.body.set(meta::health, 0);
  shown.body.set(meta::custom_name_visible, false);
  if (shown.model) models_.bury(std::move(shown.model));
  corpses_.push_back({std::move(shown.body), view_.now() + fall});
  sound(death_sound_, facts_of(looks_[enemy.squad].type).death_sound, enemy);
}

void EnemyView::on_beat() {
  const Ticks now = view_.now();
  const bool has_new_models = models_.on_beat();
  for (const EnemyId id : view_.match.living) {
    if (has_new_models && !model_of(view_.match, enemy_of(view_.match, id)).empty()) {
      enemies_[slot_of(id)] = {.burns_until = enemies_[slot_of(id)].burns_until};
    }
    if (ShownEnemy& shown = enemies_[slot_of(id)]; shown.body) [[likely]] {
      const Enemy& enemy = enemy_of(view_.match, id);
      shown.body.move_to(location_of(enemy));
      show_condition(shown, enemy);
      if (shown.model) shown.model->follow(enemy, shown.flags, shown.named);
    } else if (appearances_.take(now)) {
      appear(id);
    }
  }
  if (choosing_names_.take(now, beats(2))) choose_names();
  update_outdated();
  while (!corpses_.empty() && corpses_.front().gone_at <= now) corpses_.pop_front();
}

rampart::Location EnemyView::location_of(const Enemy& enemy) const {
  // The dragon's model, unlike the others, faces away from its yaw.
  const bool backwards = looks_[enemy.squad].type == rampart::EntityType::ender_dragon;
  return {view_.to_world(position_of(enemy)),
          {.yaw = yaw_along(backwards ? -enemy.heading : enemy.heading)}};
}

void EnemyView::show_condition(ShownEnemy& shown, const Enemy& enemy) {
  if (std::exchange(shown.wounded, false) && shown.flashing.take(view_.now(), flash)) {
    shown.body.animate(rampart::Animation::hurt);
    sound(hurt_sound_, facts_of(looks_[enemy.squad].type).hurt_sound, enemy);
  }
  if (shown.bar) {
    const double share = enemy.health / squad_of(view_.match, enemy).max_health;
    shown.bar->set_progress(static_cast<float>(std::max(0.0, share)));
  }
  const std::uint8_t flags = (enemy.slow_percent > 0 ? meta::glowing : 0) |
                             (is_sprinting(enemy) ? meta::sprinting : 0) |
                             (view_.match.now < shown.burns_until ? meta::on_fire : 0);
  if (std::exchange(shown.flags, flags) == flags) return;
  shown.body.set(meta::flags, flags);
  if (enemy.slow_percent > 0) shown.body.set_glow(rampart::Color::aqua);
}

void EnemyView::choose_names() {
  std::array<Point, most_names> places;
  std::size_t names = 0;
  const std::span living{view_.match.living};
  for (const EnemyId id : living.first(std::min(living.size(), nameable))) {
    const ShownEnemy& shown = enemies_[slot_of(id)];
    if (!shown.body) continue;
    const Point place = position_of(enemy_of(view_.match, id));
    const float room = shown.named ? room_to_stay : room_to_appear;
    const auto is_near = [&](Point other) { return distance_squared(place, other) < room * room; };
    const bool named =
        names < most_names && std::ranges::none_of(std::span{places}.first(names), is_near);
    if (named) places[names++] = place;
    show_name(id, named);
  }
}

void EnemyView::show_name(EnemyId id, bool named) {
  ShownEnemy& shown = enemies_[slot_of(id)];
  if (std::exchange(shown.named, named) == named) return;
  shown.body.set(meta::custom_name_visible, named);
  if (named && shown.outdated) show_vitals(id);
}

void EnemyView::show_vitals(EnemyId id) {
  const Enemy& enemy = enemy_of(view_.match, id);
  const Squad& squad = squad_of(view_.match, enemy);
  const Look& look = looks_[enemy.squad];
  const bool armored = squad.armor > 0;
  // Every enemy keeps this vector in its name, so it is given no spare capacity.
  std::vector<rampart::TextArgument> vitals;
  vitals.reserve(armored ? 3 : 2);
  vitals.push_back({"health", format_vital(enemy.health)});
  vitals.push_back({"element", look.element});
  if (armored) vitals.push_back({"armor", format_vital(enemy.armor)});
  Text text = view_.words(armored ? "enemy.armored" : "enemy.unarmored", std::move(vitals));
  if (enemy.shield > 0) {
    text = view_.words("enemy.shielded", {{"hits", enemy.shield}, {"vitals", std::move(text)}});
  }
  if (look.has_own_name) {
    text = view_.words("enemy.named", {{"name", look.name}, {"vitals", std::move(text)}});
  }
  ShownEnemy& shown = enemies_[slot_of(id)];
  if (shown.model) shown.model->set_name(text);
  shown.body.set(meta::custom_name, std::move(text));
  shown.outdated = false;
}

void EnemyView::update_outdated() {
  for (int shown = 0; shown < names_per_beat && !outdated_.empty(); outdated_.pop_front()) {
    const ShownEnemy& next = enemies_[slot_of(outdated_.front())];
    if (!next.body || !next.outdated) continue;
    show_vitals(outdated_.front());
    ++shown;
  }
}

void EnemyView::sound(Cooldown& cooldown, rampart::Sound sound, const Enemy& enemy) {
  if (!cooldown.take(view_.now(), between_sounds)) return;
  view_.world.play_sound(
      {.sound = sound, .volume = far_volume, .category = rampart::SoundCategory::hostile},
      view_.to_world(position_of(enemy)));
}

}  // namespace etd
