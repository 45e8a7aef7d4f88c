#pragma once

#include "plugins/refuge/land/land.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {

/// Zones are columns, so heights do not count.
inline double level_distance(Vec3 from, BlockPos to) {
  return std::hypot(from.x - to.x - 0.5, from.z - to.z - 0.5);
}

/// Returns the nearest core whose zone covers `position`, of one kind or of any, or else null.
inline const Core* core_over(const Land& land, const WorldState& state, Vec3 position,
                             std::optional<Corruption> kind = {}) {
  const std::span<const Core> cores = land.cores();
  const Core* nearest = nullptr;
  double reach = zone_radius(state.time);
  for (int index = 0; index < std::ssize(cores); ++index) {
    if (kind.value_or(cores[index].kind) != cores[index].kind) continue;
    const double distance = level_distance(position, cores[index].position);
    if (distance > reach || state.cleansed.contains(index)) continue;
    reach = distance;
    nearest = &cores[index];
  }
  return nearest;
}

inline bool is_in_zone(const Land& land, const WorldState& state, Vec3 position, Corruption kind) {
  return core_over(land, state, position, kind) != nullptr;
}

}  // namespace rampart::refuge
