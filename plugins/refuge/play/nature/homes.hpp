#pragma once

#include "plugins/gameplay/core/events.hpp"
#include "plugins/refuge/play/base/raids.hpp"

namespace rampart::refuge {

/// Beds, the nights that players sleep through in them, and what a death costs.
class Homes {
 public:
  Homes(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land, WorldState& state,
        Crew& crew, const Structures& structures, const Enemies& enemies, const Raids& raids);

 private:
  void use_bed(Player& player, BlockPos bed);
  void sleep_if_all_rest();
  void die(gameplay::Death& death);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  Crew& crew_;
  const Enemies& enemies_;
  const Raids& raids_;
  /// These have used their beds tonight.
  std::set<Uuid> resting_;
  Handles handles_;
};

}  // namespace rampart::refuge
