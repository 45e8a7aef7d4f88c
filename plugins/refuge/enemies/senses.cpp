#include "plugins/refuge/enemies/senses.hpp"

#include "plugins/api/events.hpp"
#include "plugins/gameplay/combat/sounds.hpp"
#include "plugins/gameplay/core/events.hpp"

namespace rampart::refuge::creatures {
namespace {

using gameplay::Creature;

/// These noises carry so many blocks at night.
constexpr double walking_noise = 4, sprinting_noise = 14, digging_noise = 12, building_noise = 10,
                 fighting_noise = 14;
constexpr double hearing_by_day = 0.7;

/// These multiply the range of sight.
constexpr double sight_in_dark = 0.6, sight_of_lit = 1.6, sight_in_fog = 0.5,
                 sight_of_sneaking = 0.6, sight_in_hunt = 2;
/// The cone of sight is 130 degrees wide.
constexpr double cone_cosine = 0.42;
/// A guard leaves alone what is further from its post.
constexpr double guarded_radius = 16;
constexpr int least_light = 8;

}  // namespace

bool is_lit(World& world, Vec3 place) {
  return world.blocks().light_at(block_containing(place + Vec3{.y = 0.5})).block >= least_light;
}

void calm_down(Enemy& enemy) {
  enemy.mood = Mood::calm;
  enemy.errand.reset();
  enemy.wind_up.reset();
  enemy.rushes_until = {};
  enemy.sees_target = false;
  enemy.mob.set_target(nullptr);
  enemy.looks.show(Sign::none);
}

Senses::Senses(gameplay::Gameplay& gameplay, Horde& horde, Surroundings& surroundings)
    : gameplay_(gameplay), world_(gameplay.world()), horde_(horde), surroundings_(surroundings) {
  using gameplay::carrying_out, gameplay::center_of;
  handles_ += world_.every(Ticks{period}, [this] { hear_steps(); });
  handles_ += world_.on(carrying_out, [this](const BlockBreak& dug) {
    hear_player(dug.player, center_of(dug.position), digging_noise);
  });
  handles_ += world_.on(carrying_out, [this](const BlockPlace& placed) {
    hear_player(placed.player, center_of(placed.position), building_noise);
  });
  handles_ += world_.on([this](const gameplay::Hurt& hurt) {
    const Player* attacker = gameplay_.creatures().find_player(hurt.damage.attacker);
    if (attacker == nullptr) return;
    // A bow is quiet, so a shot alerts only its victim.
    if (!hurt.damage.direct) hear_player(*attacker, attacker->location().position, fighting_noise);
    Enemy* victim = horde_.find(hurt.victim.id());
    if (victim != nullptr) hunt(*victim, gameplay_.creature(*attacker));
  });
}

void Senses::hear_steps() {
  for (const Player* player : world_.players()) {
    if (player->is_sneaking() || player->velocity() == Vec3{}) continue;
    hear_player(*player, player->location().position,
                player->is_sprinting() ? sprinting_noise : walking_noise);
  }
}

bool Senses::may_notice(const Enemy& enemy, Vec3 place) const {
  return !is_at_peace && enemy.role != Role::raider && enemy.mood != Mood::withdrawing &&
         enemy.now() >= enemy.ignores_players_until &&
         (enemy.role != Role::guard || (place - enemy.post).length() <= guarded_radius);
}

void Senses::hear_machine(Vec3 position, double radius) {
  if (!surroundings_.is_night()) radius *= hearing_by_day;
  for (Enemy* enemy : horde_.living()) {
    const double keenness = enemy->knows(Trick::drain) ? 3 : enemy->kind.hearing;
    if (enemy->mood == Mood::calm && enemy->now() >= enemy->ignores_machines_until &&
        enemy->distance_to(position) <= radius * keenness) {
      // A generator never stops, and would else hold them for ever.
      enemy->ignores_machines_until = enemy->now() + seconds(60);
      search(*enemy, position);
    }
  }
}

void Senses::hear_player(const Player& player, Vec3 position, double radius) {
  const Creature& prey = gameplay_.creature(player);
  if (!is_prey(prey)) return;
  radius *= surroundings_.notice_factor(player) * (surroundings_.is_night() ? 1 : hearing_by_day);
  for (Enemy* enemy : horde_.living()) {
    if (enemy->distance_to(position) > radius * enemy->kind.hearing ||
        !may_notice(*enemy, position))
      continue;
    if (enemy->mood == Mood::hunting) {
      if (enemy->mob.target() == &prey) hunt(*enemy, prey);
    } else if (enemy->knows(Trick::track)) {
      hunt(*enemy, prey);
    } else {
      search(*enemy, position);
    }
  }
}

void Senses::hunt(Enemy& enemy, const Creature& prey) {
  if (is_at_peace || !is_prey(prey) || enemy.role == Role::raider ||
      enemy.mood == Mood::withdrawing)
    return;
  enemy.mob.set_target(&prey);
  enemy.clue = prey.position();
  enemy.mood_ends_at = enemy.now() + seconds(surroundings_.is_night() ? 6 : 3);
  if (std::exchange(enemy.mood, Mood::hunting) == Mood::hunting) return;
  enemy.note_headway();
  enemy.errand.reset();
  // A stalker gives itself away only when it strikes.
  enemy.looks.show(enemy.knows(Trick::lurk) ? Sign::none : Sign::alarm);
  gameplay::play_at(world_, enemy.mob, {enemy.kind.voice, 1.5F, 1.2F});
}

void Senses::search(Enemy& enemy, Vec3 clue) {
  if (!may_notice(enemy, clue)) return;
  const bool is_new = std::exchange(enemy.mood, Mood::searching) != Mood::searching;
  const auto way = static_cast<int>(enemy.distance_to(clue) / enemy.form.speed * 2);
  enemy.mood_ends_at = enemy.now() + seconds(way + (surroundings_.is_night() ? 14 : 7));
  // Each new place needs a new path.
  if (!is_new && (clue - enemy.clue).length() < 4) return;
  enemy.errand = enemy.clue = clue;
  enemy.rests_until = {};
  enemy.mob.set_target(nullptr);
  if (!is_new) return;
  enemy.looks.show(Sign::question);
  gameplay::play_at(world_, enemy.mob, {Sound::block_sculk_sensor_clicking, 1, 1.4F});
}

double Senses::visibility_of(const Player& player) const {
  const LightLevel light = world_.blocks().light_at(block_containing(player.eye_position()));
  const bool is_dark = surroundings_.is_night() || light.sky < least_light;
  double factor = surroundings_.notice_factor(player);
  if (is_dark) factor *= light.block >= least_light ? sight_of_lit : sight_in_dark;
  if (surroundings_.is_foggy()) factor *= sight_in_fog;
  return player.is_sneaking() ? factor * sight_of_sneaking : factor;
}

// The cheap tests come first, since light and rays are dear.
bool Senses::sees(const Enemy& enemy, const Creature& prey, double share_of_range) const {
  constexpr double touching = 1.5;
  const double distance = enemy.distance_to(prey.position());
  const double range = enemy.kind.sight * share_of_range;
  const bool is_in_view =
      distance <= range * sight_of_lit * surroundings_.notice_factor(*prey.player()) &&
      (enemy.mood == Mood::hunting || faces(enemy.mob, prey.position(), cone_cosine)) &&
      distance <= range * visibility_of(*prey.player());
  return (is_in_view || distance <= touching) && enemy.mob.can_see(prey);
}

void Senses::keep_track(Enemy& enemy) {
  const Creature* prey = enemy.mob.target();
  if (prey == nullptr || !is_prey(*prey)) return calm_down(enemy);
  const bool is_in_bounds = may_notice(enemy, prey->position());
  enemy.sees_target = is_in_bounds && sees(enemy, *prey, sight_in_hunt);
  const bool is_marked = is_in_bounds && prey->effect_level(Effect::glowing) > 0;
  if (enemy.sees_target || is_marked) return hunt(enemy, *prey);
  if (enemy.now() < enemy.mood_ends_at) return;
  calm_down(enemy);
  search(enemy, enemy.clue);
}

void Senses::look_round(Enemy& enemy) {
  if (enemy.mood == Mood::hunting) return keep_track(enemy);
  for (const Creature* prey : gameplay_.creatures().players()) {
    if (!is_prey(*prey) || !may_notice(enemy, prey->position()) || !sees(enemy, *prey, 1)) continue;
    // A glimpse from afar only makes it come and look, so a player has time to hide.
    const bool is_sure = sees(enemy, *prey, enemy.mood == Mood::searching ? 0.8 : 0.5);
    return is_sure ? hunt(enemy, *prey) : search(enemy, prey->position());
  }
}

}  // namespace rampart::refuge::creatures
