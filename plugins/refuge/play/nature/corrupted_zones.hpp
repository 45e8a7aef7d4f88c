#pragma once

#include "plugins/gameplay/core/per_player.hpp"
#include "plugins/refuge/play/base/raids.hpp"

namespace rampart::refuge {

struct ZoneCleansed {
  /// This is one of those who defended the cleanser.
  Player& player;
};

/// Shows the zones of corruption, changes gravity and healing in them, and runs their cleansing.
/// Machines and the map ask `is_in_zone` themselves.
class CorruptedZones {
 public:
  CorruptedZones(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                 WorldState& state, Crew& crew, const Structures& structures, Raids& raids);

 private:
  void update();
  void affect(Player& player);
  void show_edge(Player& player, const Core& core) const;
  void cleanse(int index);

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  Crew& crew_;
  const Structures& structures_;
  Raids& raids_;
  /// The keys are the indices of the cores that are left.
  std::map<int, Entity> cores_;
  gameplay::PerPlayer<const Core*> entered_;
  Handles handles_;
};

}  // namespace rampart::refuge
