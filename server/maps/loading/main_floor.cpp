#include "server/maps/loading/main_floor.hpp"

#include <algorithm>
#include <map>

#include "server/maps/arrival/footing.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {

std::optional<int> main_floor_round(BlockPos column, const Blueprint& blueprint) {
  const ChunkArea near = ChunkArea::around(chunk_containing(column), 2);
  std::map<int, int> places_by_height;
  for (const auto& [section, blocks] : blueprint.sections()) {
    if (!near.contains(chunk_of_section(section))) continue;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      if (!blocks[index].blocks_motion()) continue;
      const BlockPos feet = Blueprint::block_in(section, index) + BlockPos{0, 1, 0};
      if (blueprint.at(feet).is_air() && footing_of(blocks[index]) == Footing::ground) {
        ++places_by_height[feet.y];
      }
    }
  }
  // Of a floor and its roof, which are as large, the floor comes first.
  const auto most =
      std::ranges::max_element(places_by_height, {}, [](const auto& each) { return each.second; });
  return most == places_by_height.end() ? std::nullopt : std::optional{most->first};
}

}  // namespace rampart::server
