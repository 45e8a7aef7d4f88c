#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Lets players sow, water, harvest, fuel, load and empty by a right click.
class Tending {
 public:
  Tending(gameplay::Gameplay& gameplay, const Catalog& catalog, Crew& crew,
          const Structures& structures);

 private:
  void till(const BlockUse& use);
  void click(RightClick& click);
  // Each of these returns whether it has done anything.
  bool fuel(Player& player, Machine& generator);
  bool water(Player& player, const Installed& crop);
  bool harvest(Player& player, const Installed& crop);
  bool load(Player& player, Machine& purifier);
  bool collect(Player& player, const Installed& installed);
  Text status_of(const Installed& installed) const;

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  Crew& crew_;
  const Structures& structures_;
  Handles handles_;
};

}  // namespace rampart::refuge
