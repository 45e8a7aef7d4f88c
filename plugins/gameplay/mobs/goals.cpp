#include "plugins/gameplay/mobs/goals.hpp"

#include "plugins/gameplay/combat/melee.hpp"
#include "plugins/gameplay/combat/projectile_damage.hpp"
#include "plugins/gameplay/combat/sounds.hpp"
#include "plugins/gameplay/projectiles/projectiles.hpp"

namespace rampart::gameplay {
namespace {

constexpr Ticks between_looks{10}, longest_stroll{200};
constexpr int stroll_radius = 8, detour_of_a_stroll = 8;

Ticks age_of_world(const Mob& mob) {
  return mob.gameplay().world().age();
}

double distance_between(const Creature& one, const Creature& other) {
  return (one.position() - other.position()).length();
}

/// Returns the active creature within `range` that is nearest to the mob and that `counts`.
Creature* nearest_among(std::span<Creature* const> creatures, const Mob& mob, double range,
                        const auto& counts) {
  Creature* nearest = nullptr;
  for (Creature* each : creatures) {
    const double distance = distance_between(mob, *each);
    if (distance > range || each == &mob || !each->is_active() || !counts(*each)) continue;
    range = distance;
    nearest = each;
  }
  return nearest;
}

/// Returns whoever has hurt the mob within that time, or null.
const Creature* recent_attacker(const Mob& mob, Ticks time) {
  const Condition& condition = mob.condition;
  if (!condition.last_attacker || age_of_world(mob) - condition.attacked_at > time) return nullptr;
  return mob.gameplay().creatures().find(condition.last_attacker);
}

/// Tries one random place round `middle`, and returns it if the mob could stand there dry.
std::optional<Vec3> dry_place_near(const Mob& mob, Vec3 middle, int radius) {
  Random& random = mob.gameplay().random();
  const BlockPos offset{random.between(-radius, radius), 2, random.between(-radius, radius)};
  const auto found = Terrain(mob.gameplay().world(), mob.walker)
                         .foothold_under(middle + corner_of(offset), /*depth=*/4);
  return found && !found->is_in_water ? std::optional(found->feet) : std::nullopt;
}

/// Forgets the place once the mob is there, or can get no nearer.
void stroll(Mob& mob, std::optional<Vec3>& place, double speed) {
  if (place && mob.walk_to(*place, {speed, detour_of_a_stroll}) != Progress::under_way) {
    place.reset();
  }
}

}  // namespace

Vec3 aim_allowing_for_fall(EntityType type, Vec3 from, Vec3 target, double speed) {
  const double ticks = (target - from).length() / speed;
  return target - from + Vec3{.y = motion_of(type).gravity * ticks * ticks / 2};
}

bool TargetNearest::operator()(Mob& mob) const {
  // Mobs look in turn, so that a horde's rays are spread over the ticks.
  if ((age_of_world(mob) + Ticks{static_cast<int>(mob.id())}) % between_looks != Ticks{0}) {
    return false;
  }
  const double within = range ? *range : mob.attribute(Attribute::follow_range);
  const auto is_beyond_harm = [](const Creature& each) {
    return each.player() != nullptr && each.player()->game_mode() == GameMode::creative;
  };
  const Creature* target = mob.target();
  if (target && distance_between(mob, *target) <= within && !is_beyond_harm(*target)) return false;

  const Creatures& creatures = mob.gameplay().creatures();
  const auto counts = [&](const Creature& each) {
    return !is_beyond_harm(each) && !(mob.team && each.team == mob.team) &&
           (!is_enemy || is_enemy(each)) && (!needs_sight || mob.can_see(each));
  };
  mob.set_target(
      nearest_among(is_enemy ? creatures.all() : creatures.players(), mob, within, counts));
  return false;
}

bool Retaliate::operator()(Mob& mob) const {
  if (const Creature* attacker = recent_attacker(mob, Ticks{1})) mob.set_target(attacker);
  return false;
}

bool MeleeAttack::operator()(Mob& mob) {
  Creature* target = mob.target();
  if (target == nullptr) return false;
  mob.show_aggression();
  const bool is_in_reach =
      mob.box().grown({reach, 0, reach}).overlaps(target->box()) && mob.can_see(*target);
  if (!is_in_reach) {
    if (mob.follow(*target, walk) != Progress::under_way) mob.look_at(target->eye_position());
    return true;
  }
  mob.look_at(target->eye_position());
  if (age_of_world(mob) < ready_at) return true;
  ready_at = age_of_world(mob) + cooldown;
  mob.entity().animate(Animation::swing);
  mob.gameplay().require<Melee>().attack(mob, *target);
  return true;
}

bool RangedAttack::operator()(Mob& mob) {
  const Creature* target = mob.target();
  if (target == nullptr) return false;
  mob.show_aggression();
  if (distance_between(mob, *target) > range || !mob.can_see(*target)) {
    ready_at.reset();
    mob.follow(*target, walk);
    return true;
  }
  mob.look_at(target->eye_position());
  // It takes aim first, so that a player who comes round a corner has time to react.
  if (!ready_at) ready_at = age_of_world(mob) + cooldown / 2;
  if (age_of_world(mob) < *ready_at) return true;
  ready_at = age_of_world(mob) + cooldown;

  Gameplay& gameplay = mob.gameplay();
  gameplay.require<ProjectileDamage>();
  auto& projectiles = gameplay.require<Projectiles>();
  Projectile shot = projectiles.aimed(mob, projectile, speed);
  const Vec3 aim = aim_allowing_for_fall(projectile, shot.position, target->box().center(), speed);
  shot.velocity = projectiles.scattered(aim, speed, inaccuracy);
  shot.weapon = mob.equipment(EquipmentSlot::main_hand);
  if (projectiles.launch(std::move(shot))) {
    const bool is_arrow = projectile == EntityType::arrow;
    play_at(gameplay.world(), mob,
            {is_arrow ? Sound::entity_skeleton_shoot : Sound::entity_snowball_throw});
  }
  return true;
}

bool GoTo::operator()(Mob& mob) const {
  return mob.walk_to(place, walk) == Progress::under_way;
}

bool Flee::operator()(Mob& mob) {
  const Creature* attacker = recent_attacker(mob, duration);
  if (attacker == nullptr) {
    refuge.reset();
    return false;
  }
  if (!refuge) {
    const Vec3 away = normalized(mob.position() - attacker->position());
    refuge = dry_place_near(mob, mob.position() + Vec3{away.x, 0, away.z} * 6, 3);
  }
  stroll(mob, refuge, speed);
  return true;
}

bool Wander::operator()(Mob& mob) {
  if (age_of_world(mob) >= gives_up_at) place.reset();
  if (!place && mob.gameplay().uniform() * static_cast<double>(pause) < 1) {
    place = dry_place_near(mob, mob.position(), stroll_radius);
    gives_up_at = age_of_world(mob) + longest_stroll;
  }
  stroll(mob, place, speed);
  return place.has_value();
}

bool WatchPlayers::operator()(Mob& mob) const {
  const Creature* nearest = nearest_among(mob.gameplay().creatures().players(), mob, range,
                                          [](const Creature&) { return true; });
  if (nearest != nullptr) mob.look_at(nearest->eye_position());
  return nearest != nullptr;
}

}  // namespace rampart::gameplay
