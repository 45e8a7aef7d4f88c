#pragma once

#include "plugins/gameplay/physics/block_view.hpp"
#include "protocol/types/block_state.hpp"
#include "protocol/types/face.hpp"

namespace rampart::gameplay {

/// Returns whether `state` would have what it needs at `position`: a wall for a ladder, soil for a
/// flower, a floor for a door. Light counts for nothing. Most blocks need no support. Only a change
/// makes `Building` ask, so a map keeps a torch that floats.
bool is_supported(BlockView blocks, BlockPos position, BlockState state);

/// Returns whether lichen or a vine at `position` can cover that side of its block.
bool can_cover(BlockView blocks, BlockPos position, BlockState covering, Face side);

/// Returns how far scaffolding at `position` is from a column that stands. At 7 it does not hold.
int scaffolding_distance(BlockView blocks, BlockPos position);

}  // namespace rampart::gameplay
