#pragma once

#include "plugins/refuge/enemies/enemies.hpp"
#include "plugins/refuge/play/base/structures.hpp"

namespace rampart::refuge {

/// Turrets shoot the nearest creature that they see, and traps hurt those that touch them.
class Defences {
 public:
  Defences(World& world, const WorldState& state, const Structures& structures, Enemies& enemies);

 private:
  void act();
  void mount_guns();
  void shoot(const Installed& turret);
  void spring(const Installed& trap);

  World& world_;
  const WorldState& state_;
  const Structures& structures_;
  Enemies& enemies_;
  std::map<BlockPos, Entity> guns_;
  int revision_ = 0;
  Handle task_;
};

}  // namespace rampart::refuge
