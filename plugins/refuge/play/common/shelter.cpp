#include "plugins/refuge/play/common/shelter.hpp"

#include <algorithm>

#include "plugins/gameplay/data/blocks.hpp"
#include "protocol/types/face.hpp"

namespace rampart::refuge {
namespace {

bool is_closed(gameplay::BlockView blocks, BlockPos block, Face toward, int distance) {
  for (int step = 0; step < distance; ++step) {
    block = beside(block, toward);
    if (gameplay::is_solid(blocks.block_at(block))) return true;
  }
  return false;
}

}  // namespace

bool has_roof(gameplay::BlockView blocks, BlockPos block) {
  return is_closed(blocks, block, Face::up, 24);
}

bool is_indoors(gameplay::BlockView blocks, BlockPos block) {
  constexpr std::array sides{Face::north, Face::south, Face::west, Face::east};
  return has_roof(blocks, block) &&
         std::ranges::all_of(sides, [&](Face side) { return is_closed(blocks, block, side, 10); });
}

}  // namespace rampart::refuge
