#pragma once

#include <algorithm>
#include <cmath>

#include "protocol/types/geometry.hpp"

// This is geometry as seen from above. It uses no function whose result differs between builds.
namespace rampart::refuge::landgen {

struct Point {
  float x = 0, z = 0;

  Point operator+(Point other) const { return {x + other.x, z + other.z}; }
  Point operator-(Point other) const { return {x - other.x, z - other.z}; }
  Point operator*(float factor) const { return {x * factor, z * factor}; }
};

inline Point point_at(int x, int z) {
  return {static_cast<float>(x), static_cast<float>(z)};
}
inline Point point_of(BlockPos block) {
  return point_at(block.x, block.z);
}
inline int floored(float value) {
  const int whole = static_cast<int>(value);
  return value < static_cast<float>(whole) ? whole - 1 : whole;
}
inline BlockPos block_at(Point point, int y = 0) {
  return {floored(point.x + 0.5F), y, floored(point.z + 0.5F)};
}

inline float dot(Point a, Point b) {
  return a.x * b.x + a.z * b.z;
}
inline float length(Point vector) {
  return std::sqrt(dot(vector, vector));
}
inline Point unit(Point vector) {
  return vector * (1 / std::max(length(vector), 0.001F));
}
inline Point across(Point vector) {
  return {vector.z, -vector.x};
}
/// Returns the point between `from` and `to` that is nearest to `point`.
inline Point nearest_between(Point from, Point to, Point point) {
  const Point way = to - from;
  return from + way * std::clamp(dot(point - from, way) / dot(way, way), 0.F, 1.F);
}

inline float blend(float from, float to, float share) {
  return from + (to - from) * share;
}
/// Goes smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float value, float from, float to) {
  const float share = std::clamp((value - from) / (to - from), 0.F, 1.F);
  return share * share * (3 - 2 * share);
}
/// The remainder is never negative.
constexpr int modulo(int value, int divisor) {
  return (value % divisor + divisor) % divisor;
}
constexpr int divided_down(int value, int divisor) {
  return (value - modulo(value, divisor)) / divisor;
}

/// Turns about the y axis. One turn takes +z to -x, as 90 degrees of yaw do.
constexpr BlockPos turned(BlockPos block, int turns) {
  switch (turns & 3) {
    case 1:
      return {-block.z, block.y, block.x};
    case 2:
      return {-block.x, block.y, -block.z};
    case 3:
      return {block.z, block.y, -block.x};
    default:
      return block;
  }
}
/// Returns the turns that take +z nearest to `direction`.
inline int turns_towards(Point direction) {
  if (std::abs(direction.x) > std::abs(direction.z)) return direction.x < 0 ? 1 : 3;
  return direction.z < 0 ? 2 : 0;
}

/// The columns between two corners, both included.
struct Area {
  int low_x = 0, low_z = 0, high_x = 0, high_z = 0;

  static Area between(BlockPos a, BlockPos b) {
    return {std::min(a.x, b.x), std::min(a.z, b.z), std::max(a.x, b.x), std::max(a.z, b.z)};
  }
  static Area around(BlockPos middle, int radius) { return between(middle, middle).grown(radius); }

  Area grown(int by) const { return {low_x - by, low_z - by, high_x + by, high_z + by}; }
  Area within(const Area& other) const {
    return {std::max(low_x, other.low_x), std::max(low_z, other.low_z),
            std::min(high_x, other.high_x), std::min(high_z, other.high_z)};
  }
  bool is_empty() const { return low_x > high_x || low_z > high_z; }
  bool overlaps(const Area& other) const { return !within(other).is_empty(); }
  bool contains(int x, int z) const {
    return x >= low_x && x <= high_x && z >= low_z && z <= high_z;
  }
  float distance_to(int x, int z) const {
    return length(
        point_at(std::max({low_x - x, x - high_x, 0}), std::max({low_z - z, z - high_z, 0})));
  }

  int size() const { return (high_x - low_x + 1) * (high_z - low_z + 1); }
  int index_of(int x, int z) const { return (z - low_z) * (high_x - low_x + 1) + x - low_x; }
  /// Visits the columns in the order of their indices.
  void for_each(const auto& visit) const {
    for (int z = low_z; z <= high_z; ++z) {
      for (int x = low_x; x <= high_x; ++x) visit(x, z);
    }
  }
};

}  // namespace rampart::refuge::landgen
