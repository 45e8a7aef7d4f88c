#pragma once

#include "plugins/refuge/enemies/enemies.hpp"
#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/zones.hpp"

namespace rampart::refuge {

/// Runs the machines and the crops once a second, wherever they are, and shows how they stand.
class Machinery {
 public:
  Machinery(World& world, const Land& land, const WorldState& state, const Structures& structures,
            Enemies& enemies);

 private:
  void run();
  void look_around(Installed& installed, const BlockReader& blocks) const;
  void show(const Installed& installed);

  World& world_;
  const Land& land_;
  const WorldState& state_;
  const Structures& structures_;
  Enemies& enemies_;
  std::vector<std::vector<Installed>> grids_;
  int revision_ = 0;
  Handle task_;
};

}  // namespace rampart::refuge
