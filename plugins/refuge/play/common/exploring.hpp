#pragma once

#include <algorithm>

#include "plugins/refuge/land/land.hpp"
#include "plugins/refuge/rules/world_state.hpp"

namespace rampart::refuge {

inline constexpr int blocks_in_a_pixel = 2 * land_radius / chart_size;

/// Returns the place on the map, in pixels, of an x or a z.
constexpr double pixel_of(double coordinate) {
  return (coordinate + land_radius) / blocks_in_a_pixel;
}

/// Calls `visit` with the index of each pixel whose middle is within `radius` blocks.
template <class Visit>
void for_each_pixel_near(BlockPos center, double radius, Visit visit) {
  const double x = pixel_of(center.x), z = pixel_of(center.z), reach = radius / blocks_in_a_pixel;
  const auto first = [&](double at) { return std::max(static_cast<int>(at - reach), 0); };
  const auto last = [&](double at) {
    return std::min(static_cast<int>(at + reach), chart_size - 1);
  };
  for (int row = first(z); row <= last(z); ++row) {
    for (int column = first(x); column <= last(x); ++column) {
      const double across = column + 0.5 - x, down = row + 0.5 - z;
      if (across * across + down * down <= reach * reach) visit(row * chart_size + column);
    }
  }
}

inline void explore(WorldState& state, BlockPos center, double radius) {
  for_each_pixel_near(center, radius, [&](int pixel) { state.explored.set(pixel); });
}

inline bool is_explored(const WorldState& state, BlockPos block) {
  bool is_seen = false;
  for_each_pixel_near(block, blocks_in_a_pixel,
                      [&](int pixel) { is_seen |= state.explored[pixel]; });
  return is_seen;
}

}  // namespace rampart::refuge
