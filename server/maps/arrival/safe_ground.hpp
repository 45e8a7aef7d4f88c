#pragma once

#include <optional>
#include <string>

#include "plugins/api/blueprint.hpp"

namespace rampart::server {

class WorldTemplate;

/// Returns where a player who is meant to arrive at `wanted` stands safely: there or straight below
/// if that will do, and else on the nearest ground in the open. A cave, a ledge or a treetop is
/// chosen only if nothing better is near. Returns nothing if there is no safe ground at all.
std::optional<Vec3> nearest_safe_ground(const Blueprint& blueprint, Vec3 wanted);
/// Of a streamed map, only the part round its spawn is searched.
std::optional<Vec3> nearest_safe_ground(const WorldTemplate& map, Vec3 wanted);

struct SettledSpawn {
  /// Whether it has moved by more than a step, which deserves a warning.
  bool has_moved = false;
  /// Tells the log where players arrive, and why there.
  std::string message;
};

/// Moves the blueprint's spawn to the nearest safe ground. Throws std::runtime_error, with the
/// cause, if there is none.
SettledSpawn settle_spawn(Blueprint& blueprint);

}  // namespace rampart::server
