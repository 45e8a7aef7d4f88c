#pragma once

#include "plugins/gameplay/physics/block_view.hpp"

namespace rampart::refuge {

/// Returns whether anything solid is above the block, within 24 blocks.
bool has_roof(gameplay::BlockView blocks, BlockPos block);
/// Returns whether the block has a roof, and a wall within 10 blocks on each of its four sides.
bool is_indoors(gameplay::BlockView blocks, BlockPos block);

}  // namespace rampart::refuge
