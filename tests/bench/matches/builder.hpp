#pragma once

#include "server/net/connection.hpp"

namespace bench {

/// Plays the scenario's opening as a player does: 30 Basic Towers and 30 supports, then the wave.
class Builder {
 public:
  static bool is_tower(rampart::EntityType type);

  /// Call it every client tick in the arena, with the number of towers that the client sees.
  void act(rampart::server::Connection& connection, rampart::Vec3 eye, int towers);

 private:
  int ticks_ = 0, sequence_ = 0;
  bool started_ = false;
};

}  // namespace bench
