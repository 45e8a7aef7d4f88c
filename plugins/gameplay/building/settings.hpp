#pragma once

#include <optional>
#include <set>

#include "protocol/types/geometry.hpp"
#include "protocol/types/ids.hpp"

namespace rampart::gameplay {

using BlockSet = std::set<Block>;

/// The blocks between two corners, both included.
struct BlockRegion {
  BlockPos low, high;

  bool contains(BlockPos block) const {
    return block.x >= low.x && block.x <= high.x && block.y >= low.y && block.y <= high.y &&
           block.z >= low.z && block.z <= high.z;
  }
};

/// By default players dig and build as in vanilla. The limits also hold in creative mode, and for
/// explosions and flowing liquids.
struct BuildingSettings {
  /// Only what players have placed can be broken, and the blocks of `breakable`.
  bool only_placed = false;
  /// If this is set, no other block can be broken, but for those that `only_placed` allows.
  std::optional<BlockSet> breakable;
  /// If this is set, no other block can be placed. `Block::torch` stands for its wall form too.
  /// `Block::water` stands for its bucket.
  std::optional<BlockSet> placeable;
  /// Nothing outside is placed or broken.
  std::optional<BlockRegion> region;
  /// Nothing is placed above this height.
  std::optional<int> max_height;
  /// Broken blocks drop their loot, which switches the feature `Drops` on. The drops that a
  /// listener of `BlockBreak` adds fall even without this.
  bool drops = true;
  /// Doors, trapdoors, gates, levers and buttons can be worked.
  bool switches = true;
  /// Water and lava flow when a block beside them changes.
  bool liquids_flow = true;
  /// A dig that was faster than the player's tool and effects allow is refused. Its `DigFinish`
  /// ends up cancelled, and the block comes back.
  bool checks_speed = true;
};

}  // namespace rampart::gameplay
