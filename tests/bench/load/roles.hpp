#pragma once

#include <cmath>
#include <numbers>

#include "tests/bench/load/client.hpp"

namespace bench {

/// Stands where the server puts it.
class Idler : public Role {
 public:
  void tick(Client& /*client*/) override {}
};

/// Walks in a small circle without rest, so everyone in its world is sent its moves.
class Walker : public Role {
 public:
  void tick(Client& client) override {
    constexpr float degrees_per_tick = 6, blocks_per_tick = 0.2F;
    auto& [position, rotation] = client.location();
    rotation.yaw = std::fmod(rotation.yaw + degrees_per_tick, 360.0F);
    const double heading = rotation.yaw * std::numbers::pi / 180;
    position.x -= blocks_per_tick * std::sin(heading);
    position.z += blocks_per_tick * std::cos(heading);
  }
};

/// Leaves the hub by a command, and plays in the world that it leads to.
class Traveller : public Role {
 public:
  explicit Traveller(std::string command) : command_(std::move(command)) {}

  void tick(Client& client) final {
    if (!command_.empty()) client.command(std::exchange(command_, {}));
    if (has_arrived(client)) play(client, ticks_played_++);
  }
  bool has_arrived(const Client& client) const final {
    return client.worlds_entered() == 2 && client.is_placed();
  }
  bool is_timed(const Client& client) const final { return has_arrived(client); }

 private:
  virtual void play(Client& client, int tick) = 0;

  std::string command_;
  int ticks_played_ = 0;
};

}  // namespace bench
