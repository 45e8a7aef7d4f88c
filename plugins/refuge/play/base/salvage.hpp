#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Decides what breaking a block yields, whether a player or a raider breaks it.
class Salvage {
 public:
  Salvage(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
          const WorldState& state, const Structures& structures);

  /// Returns the damage that breaks a block, or nothing if none does.
  std::optional<double> strength_at(BlockPos position) const;
  /// A wall is lost, and a machine falls to the ground with what it holds.
  void destroy(BlockPos position);

 private:
  void dig(BlockBreak& breaking);
  /// Replaces vanilla's drops, if the game has its own for the block.
  void replace_drops(BlockPos position, std::vector<ItemStack>& drops);
  std::vector<Goods> contents_of(const Installed& installed);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  const WorldState& state_;
  const Structures& structures_;
  Handles handles_;
};

/// Returns the place whose terminal is at `position`.
std::optional<Place> terminal_at(const Land& land, BlockPos position);

}  // namespace rampart::refuge
