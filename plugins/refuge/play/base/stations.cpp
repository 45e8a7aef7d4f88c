#include "plugins/refuge/play/base/stations.hpp"

#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/gameplay/physics/block_view.hpp"

namespace rampart::refuge {

std::optional<Role> station_of(BlockState block) {
  const Block type = gameplay::block_facts(block).block;
  if (type == Block::campfire && block.light_emission() > 0) return Role::fire;
  if (type == Block::smithing_table || type == Block::crafting_table) return Role::workbench;
  return std::nullopt;
}

bool is_near_station(World& world, const Structures& structures, Role station, Vec3 position) {
  if (structures.nearest(station, position, 5) != nullptr) return true;
  const BlockReader blocks{world.blocks()};
  bool is_near = false;
  gameplay::for_each_block_in(gameplay::Box{position, position}.grown({4, 1, 4}), [&](BlockPos at) {
    is_near |= station_of(blocks.at(at)) == station;
  });
  return is_near;
}

}  // namespace rampart::refuge
