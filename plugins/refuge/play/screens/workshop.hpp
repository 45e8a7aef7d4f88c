#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"
#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {

/// The menus in which players make things from parts of their choice, and take things apart.
class Workshop {
 public:
  Workshop(gameplay::Gameplay& gameplay, const Catalog& catalog, WorldState& state, Crew& crew,
           const Structures& structures);

  /// What the player can make now comes first.
  void show_recipes(Player& player, int page = 0);
  void show_taking_apart(Player& player);
  /// Uses up the schematic in the player's hand, unless all is known.
  void study(Player& player);

 private:
  bool opens_station(const RightClick& click) const;
  /// Picks the lowest grade of each part of which the player has enough.
  Assembly cheapest(Player& player, const Recipe& recipe) const;
  bool is_at_station(const Player& player, const Recipe& recipe) const;
  bool can_make(Player& player, const Recipe& recipe, const Assembly& assembly) const;
  ItemStack result_icon(Player& player, const Recipe& recipe, const Assembly& assembly,
                        Text action);
  void show_assembly(Player& player, const Recipe& recipe, const Assembly& assembly);
  Menu::Button part_button(Player& player, const Recipe& recipe, const Assembly& assembly,
                           std::size_t index);
  Menu::Button extra_button(Player& player, const Recipe& recipe, const Assembly& assembly);
  void make(Player& player, const Recipe& recipe, const Assembly& assembly, int times);
  void take_apart(Player& player, int slot, const ItemStack& shown);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Content& content_;
  const Messages& words_;
  WorldState& state_;
  Crew& crew_;
  const Structures& structures_;
  Handle clicks_;
};

}  // namespace rampart::refuge
