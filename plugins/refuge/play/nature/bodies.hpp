#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Makes players thirsty, hungry and cold, and lets them draw water, drink, eat and heal.
class Bodies {
 public:
  Bodies(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land, WorldState& state,
         Crew& crew, const Structures& structures);

 private:
  Exposure exposure_of(const Crew::Member& member) const;
  void live_a_second(const Crew::Member& member);
  void suffer(Player& player, double before, double now, const std::string& need, DamageType harm);
  void consume(Player& player, const ItemKind& kind);
  void fill_bottle(RightClick& click);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  Crew& crew_;
  const Structures& structures_;
  Handles handles_;
};

}  // namespace rampart::refuge
