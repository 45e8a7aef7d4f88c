#include "plugins/gameplay/mobs/mob.hpp"

#include <cmath>
#include <stdexcept>

#include "plugins/gameplay/combat/falls.hpp"
#include "plugins/gameplay/drops/loose_entity.hpp"
#include "plugins/gameplay/physics/ray.hpp"

namespace rampart::gameplay {
namespace {

constexpr double flight_inertia = 0.8, flight_acceleration = 0.2;
/// At this speed a mob is over the highest wall before its navigator takes it for stuck.
constexpr double wall_climbing_speed = 0.27;
/// A client shows a mob falling over for so many ticks.
constexpr int ticks_of_dying = 20;
constexpr int depth_of_void = 64;

Vec3 checked_place(Vec3 place) {
  constexpr double widest_world = 3e7;
  if (!Box{}.grown(widest_world).contains(place)) {
    throw std::invalid_argument("a mob's place must be finite, and within the widest border");
  }
  return place;
}

}  // namespace

Mob::Mob(Gameplay& gameplay, Routes& routes, EntityType type, const Location& location)
    : EntityCreature(gameplay, {type, {checked_place(location.position), location.rotation}}),
      gameplay_(gameplay),
      world_(gameplay.world()),
      world_blocks_(world_.blocks()),
      blocks_(world_blocks_),
      body_{location.position},
      rotation_(location.rotation),
      navigator_(routes) {
  notice_attributes();
}

void Mob::notice_attributes() {
  const EntityFacts& facts = facts_of(type());
  const auto scale = static_cast<float>(attribute(Attribute::scale));
  body_.width = walker.width = facts.width * scale;
  body_.height = walker.height = facts.height * scale;
  mobility_ = {.speed = attribute(Attribute::movement_speed),
               .jump_strength = attribute(Attribute::jump_strength),
               .gravity = attribute(Attribute::gravity),
               .step_height = attribute(Attribute::step_height),
               .water_efficiency = attribute(Attribute::water_movement_efficiency),
               .jump_boost = effect_level(Effect::jump_boost),
               .levitation = effect_level(Effect::levitation),
               .slow_falling = effect_level(Effect::slow_falling) > 0};
  resting_since_.reset();
}

Creature* Mob::target() const {
  Creature* found = gameplay_.creatures().find(target_);
  return found != nullptr && found->is_active() ? found : nullptr;
}

void Mob::set_target(const Creature* target) {
  target_ = target != nullptr ? target->ref() : CreatureRef{};
}

bool Mob::can_see(const Creature& other) const {
  return is_clear(blocks_, eye_position(), other.eye_position());
}

Progress Mob::walk_to(Vec3 place, WalkOptions options) {
  return navigate(block_containing(checked_place(place)), place, options);
}

Progress Mob::follow(const Creature& creature, WalkOptions options) {
  return navigate(creature.id(), creature.position(), options);
}

Progress Mob::navigate(std::variant<EntityId, BlockPos> destination, Vec3 position,
                       WalkOptions options) {
  if (flies) {
    if ((position - body_.position).length() < body_.width) return Progress::arrived;
    head_for(position, options.speed);
    return Progress::under_way;
  }
  const auto [progress, toward, obstacle] =
      navigator_.lead(body_, {destination, walker, options.longest_detour, options.costs}, position,
                      blocks_, world_blocks_.revision());
  obstacle_ = obstacle;
  orders_.has_route = true;
  if (toward) head_for(*toward, options.speed);
  return progress;
}

void Mob::head_for(Vec3 point, double speed) {
  if (!std::isfinite(point.length() + speed)) {
    throw std::invalid_argument("a mob's heading and speed must be finite");
  }
  orders_.head_for = point;
  orders_.speed = speed;
}

void Mob::teleport(const Location& location) {
  body_.position = checked_place(location.position);
  body_.fall_distance = 0;
  rotation_ = location.rotation;
  set_velocity({});
  entity().move_to(location);
}

void Mob::set_velocity(Vec3 velocity) {
  body_.velocity = limited_velocity(velocity);
  resting_since_.reset();
}

void Mob::decide() {
  if (next_goals_) goals_ = *std::exchange(next_goals_, std::nullopt);
  for (const Goal& goal : goals_) {
    if (!is_active() || goal(*this)) break;
  }
  if (!orders_.has_route) navigator_.stop();
}

void Mob::act() {
  if (is_removed_) return;
  if (!is_active() && ++ticks_dead_ == ticks_of_dying) {
    world_.entities().animate(id(), EntityEvent::death_smoke);
  }
  if (ticks_dead_ >= ticks_of_dying || body_.position.y < world_blocks_.min_y() - depth_of_void) {
    remove();
  }

  if (orders_.head_for) rotation_ = {rotation_along(*orders_.head_for - body_.position).yaw, 0};
  if (world_.entities().vehicle_of(id())) {
    body_.position = entity().location().position;
    resting_since_.reset();
  } else if (orders_.head_for || resting_since_ != world_blocks_.revision()) {
    const Vec3 before = body_.position;
    flies&& is_active() ? fly_one_tick() : walk_one_tick();
    body_.velocity = limited_velocity(body_.velocity);
    const bool is_still = body_.position == before && body_.on_ground;
    resting_since_ = is_still ? std::optional(world_blocks_.revision()) : std::nullopt;
  }
  show();
  orders_ = {};
}

void Mob::walk_one_tick() {
  Mobility mobility = mobility_;
  mobility.speed *= orders_.speed;
  Controls controls{.yaw = rotation_.yaw, .jump = is_active() && (body_.in_water || body_.in_lava)};
  if (orders_.head_for) {
    controls.forward = mobility.speed;
    controls.jump |=
        body_.hit_wall && orders_.head_for->y > body_.position.y + mobility.step_height;
    // A mob is as quick in water as a player, or it would drift with every current.
    if (body_.in_water) controls.forward = 1;
    if (climbs && body_.hit_wall && orders_.head_for->y > body_.position.y) {
      body_.velocity.y = wall_climbing_speed;
    }
  }
  walk(body_, controls, mobility, blocks_);
  if (body_.landed_from <= 0 || climbs) return;
  if (auto* falls = gameplay_.find<FallDamage>()) falls->land(*this, body_.landed_from);
}

void Mob::fly_one_tick() {
  Vec3 direction = orders_.head_for ? normalized(*orders_.head_for - body_.position) : Vec3{};
  if (orders_.head_for && body_.hit_wall) direction.y = 1;
  const double acceleration = mobility_.speed * orders_.speed * flight_acceleration;
  body_.velocity = body_.velocity * flight_inertia + direction * acceleration;
  move(body_, blocks_);
  body_.fall_distance = 0;
}

void Mob::show() {
  std::optional<float> head_yaw;
  if (orders_.look_at) {
    const Rotation gaze = rotation_along(*orders_.look_at - eye_position());
    head_yaw = gaze.yaw;
    rotation_ = {orders_.head_for ? rotation_.yaw : gaze.yaw, gaze.pitch};
  }
  entity().turn_head(head_yaw);
  entity().set_on_ground(body_.on_ground);
  entity().move_to(location());
  if (std::exchange(is_shown_aggressive_, orders_.is_aggressive) != orders_.is_aggressive &&
      facts_of(type()).mob) {
    entity().set(meta::mob_flags, orders_.is_aggressive ? meta::aggressive : 0);
  }
}

}  // namespace rampart::gameplay
