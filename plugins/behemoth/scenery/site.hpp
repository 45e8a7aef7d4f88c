#pragma once

#include "plugins/behemoth/rules/point.hpp"
#include "protocol/types/geometry.hpp"

// Where the rules' flat arena lies in the world.
namespace behemoth {

/// The top of the floor.
inline constexpr int floor_level = 64;

/// From what the camera looks at to the camera: south of it, and 45° up.
inline constexpr rampart::Vec3 camera_offset{0, 11, 11};
inline constexpr rampart::Rotation camera_rotation{180, 45};

constexpr rampart::Vec3 above(Point point, double height = 0) {
  return {point.x + 0.5, floor_level + height, point.z + 0.5};
}

inline rampart::Location standing_at(Point point, Point facing, double height = 0) {
  return {above(point, height), rampart::rotation_along({facing.x, 0, facing.z})};
}

/// Where the camera wants to look: a little ahead of the warrior, so that the yeti stays in view.
inline Point focus_between(Point warrior, Point yeti) {
  return warrior + within(3, (yeti - warrior) * 0.35);
}

/// The direction that is `turns` of a full circle round from east.
inline Point bearing(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {std::cos(angle), std::sin(angle)};
}

}  // namespace behemoth
