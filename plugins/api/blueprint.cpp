#include "plugins/api/blueprint.hpp"

#include <algorithm>

namespace rampart {

void Blueprint::set(BlockPos position, BlockState block) {
  sections_[section_containing(position)][index_in_section(position)] = block;
}

void Blueprint::fill(BlockPos corner, BlockPos opposite, BlockState block) {
  const auto [low_x, high_x] = std::minmax(corner.x, opposite.x);
  const auto [low_y, high_y] = std::minmax(corner.y, opposite.y);
  const auto [low_z, high_z] = std::minmax(corner.z, opposite.z);
  for (int y = low_y; y <= high_y; ++y) {
    for (int z = low_z; z <= high_z; ++z) {
      for (int x = low_x; x <= high_x; ++x) set({x, y, z}, block);
    }
  }
}

BlockState Blueprint::at(BlockPos position) const {
  const auto section = sections_.find(section_containing(position));
  return section == sections_.end() ? BlockState{} : section->second[index_in_section(position)];
}

}  // namespace rampart
