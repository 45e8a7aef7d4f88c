#pragma once

#include "server/host/hub/file/layout.hpp"

namespace rampart::server {

/// Where a player's feet are while they touch a portal or stand on a launch pad.
struct Zone {
  Vec3 low, high;

  bool contains(Vec3 feet) const;
  /// Whether a step from outside ends in it or passes through it, as a fast fall may. One who is
  /// put inside it, or stays there, has not entered it.
  bool is_entered(Vec3 from, Vec3 to) const;
};

Vec3 lowest_corner_of(BlockPos block);

/// Returns nothing for a fixture that is clicked instead.
std::optional<Zone> zone_of(const Fixture& fixture);

}  // namespace rampart::server
