#pragma once

#include "plugins/gameplay/physics/body.hpp"

namespace rampart::gameplay {

/// What a player's keys or a mob's mind asks for in one tick.
struct Controls {
  /// These go from -1 to 1. A player's key gives 1. A vanilla mob walks with `forward` equal to its
  /// speed, so that the speed counts twice.
  double forward = 0, left = 0;
  float yaw = 0;
  bool jump = false, sprint = false, sneak = false;
};

/// A walker's attributes and effects. The defaults are a player's.
struct Mobility {
  /// `Attribute::movement_speed`, with the effects speed and slowness but without sprinting.
  double speed = 0.1;
  double jump_strength = 0.42F;
  double gravity = 0.08;
  double step_height = 0.6;
  double sneaking_speed = 0.3;
  /// `Attribute::water_movement_efficiency`, from 0 to 1.
  double water_efficiency = 0;
  /// These are the effects' levels, which count from 1.
  int jump_boost = 0, levitation = 0;
  bool slow_falling = false, dolphins_grace = false;

  double jump_speed(double jump_factor = 1) const {
    return jump_strength * jump_factor + 0.1 * jump_boost;
  }
  bool operator==(const Mobility&) const = default;
};

/// How a body gains and loses speed along the ground: each tick adds up to `acceleration`, moves
/// the body, and multiplies its speed by `inertia`.
struct Traction {
  double acceleration = 0, inertia = 0;
};

Traction traction_on_ground(double friction, const Mobility& mobility, bool sprinting);
Traction traction_in_air(bool sprinting);
Traction traction_in_water(const Mobility& mobility, bool on_ground);

/// A jump at a sprint adds this much to the speed ahead.
inline constexpr double sprint_jump_boost = 0.2;
inline constexpr double climbing_speed = 0.2;
/// A body that swims against a bank leaps up at this speed.
inline constexpr double bank_jump_speed = 0.3;
/// A lower speed along an axis counts as none.
inline constexpr double negligible_speed = 0.003;

/// Returns the upward speed of a body in the air, a tick after it was `speed`.
double next_vertical_speed(double speed, const Mobility& mobility);

/// Runs one tick of a player's or a mob's movement: on the ground, in the air, on a ladder or in a
/// fluid. It knows no elytra, bubble columns or powder snow.
void walk(Body& body, const Controls& controls, const Mobility& mobility, BlockView blocks);

}  // namespace rampart::gameplay
