#pragma once

#include <map>
#include <vector>

#include "plugins/gameplay/containers/block_windows.hpp"
#include "plugins/gameplay/core/feature.hpp"
#include "plugins/gameplay/crafting/recipe.hpp"

namespace rampart::gameplay {

struct CraftingSettings {
  /// These come before vanilla's.
  std::vector<Recipe> recipes;
  bool vanilla_recipes = true;
};

/// Players craft in their inventory and at crafting tables. It answers `CraftPrepare` early, so a
/// game's listener can change or refuse the result.
///
/// Vanilla's recipes are the shaped and shapeless ones of 26.2. There is no recipe book, and none
/// of the recipes that work on an item's data, such as repairing, dyeing armor, copying books,
/// tipping arrows or making any firework but the plain rocket.
class Crafting final : public Feature<CraftingSettings> {
 public:
  static constexpr Stage stage = Stage::timers;
  Crafting(Gameplay& gameplay, Settings initial);

  /// Opens a crafting table's window without a block.
  void open_table(Player& player) { player.open_container(table_of(player)); }

  void tick() { windows_.tick(); }

 private:
  void prepare(CraftPrepare& craft) const;
  void open(BlockUse& use);
  Container& table_of(const Player& player);
  void empty_table(const InventoryClosed& closed);

  /// Each player has a grid of their own, whichever table they stand at.
  std::map<Uuid, Container> tables_;
  BlockWindows windows_;
};

}  // namespace rampart::gameplay
