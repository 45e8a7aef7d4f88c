#pragma once

#include <optional>

#include "plugins/gameplay/building/placement/click.hpp"
#include "plugins/gameplay/physics/block_view.hpp"

namespace rampart::gameplay {

struct Placement {
  BlockPos position;
  BlockState state;

  bool operator==(const Placement&) const = default;
};

/// Returns what a vanilla client places when it clicks with `item`, creatures aside. Of a door, bed
/// or tall plant that is the first half, and there is room for the second.
///
/// A client shows its own guess at once, so this must give the same state. It differs for wire,
/// rails and tripwire, which do not join their neighbours, and for dripstone, which keeps its thin
/// tip. A lily pad goes only against a block beside the water, and scaffolding does not extend its
/// row. Command, structure and jigsaw blocks are not placed.
std::optional<Placement> placement_for(BlockView blocks, Item item, const PlacingClick& click);

}  // namespace rampart::gameplay
