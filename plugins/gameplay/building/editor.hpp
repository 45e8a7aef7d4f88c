#pragma once

#include <functional>
#include <map>
#include <vector>

#include "plugins/gameplay/building/mining/loot.hpp"
#include "plugins/gameplay/building/settings.hpp"
#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::gameplay {

/// A block is about to break with no player digging it: it has lost its support, water washes it
/// away, or a game destroys it. It is still in the world.
struct BlockCollapse {
  BlockPos position;
  BlockState state;
  /// A listener may change them.
  std::vector<ItemStack> drops;
};

/// Changes a world's blocks with all that follows from a change, and knows which changes the
/// settings allow.
class BlockEditor {
 public:
  struct Change {
    BlockPos position;
    BlockState before;
  };

  /// `on_change` hears of each position that has changed.
  BlockEditor(Gameplay& gameplay, const BuildingSettings& settings,
              std::function<void(BlockPos)> on_change);

  bool is_placed(BlockPos position) const;
  /// These three ask the settings alone.
  bool allows_breaking(BlockPos position) const;
  bool allows_placing(Block block) const;
  bool allows_placing_at(BlockPos position) const;

  /// Sets a block. Its neighbours take their new shapes, and those that it held up break.
  void set(BlockPos position, BlockState state);
  /// Sets a block that counts as a player's.
  void place(BlockPos position, BlockState state);
  void count_as_placed(BlockPos position, BlockState state);
  /// Has the neighbours follow changes that were made to the world by other means.
  void follow(std::vector<Change> changes);
  /// Returns what the block would drop, which for half a door, bed or plant is all of it.
  std::vector<ItemStack> loot(BlockState state, const Harvest& harvest);
  /// Raises `BlockCollapse`, and returns what is to drop.
  std::vector<ItemStack> collapse_loot(BlockPos position);
  /// Removes a block and drops `items`. All but `breaker` are shown the particles and the sound.
  void remove(BlockPos position, const std::vector<ItemStack>& items,
              const Player* breaker = nullptr);

 private:
  void apply(BlockPos position, BlockState state, std::vector<Change>& changes);
  /// Returns what becomes of the block on that side of a change.
  BlockState react(const Change& change, Face side);
  void drop(BlockPos position, const std::vector<ItemStack>& items);

  Gameplay& gameplay_;
  World& world_ = gameplay_.world();
  const BuildingSettings& settings_;
  std::function<void(BlockPos)> on_change_;
  /// The block is kept too, so that what a game later sets there does not count as placed.
  std::map<BlockPos, Block> placed_;
};

}  // namespace rampart::gameplay
