#include "server/host/hub/spawn.hpp"

#include "server/host/hub/file/values.hpp"
#include "server/maps/arrival/safe_ground.hpp"

namespace rampart::server {
namespace {

std::optional<Vec3> ground_in_streamed_map(const WorldTemplate& map, Vec3 wanted) try {
  const ChunkPos square = Tile::square_containing(chunk_containing(block_containing(wanted)));
  const auto tile = map.tile_maker()->make(square, {});
  Blueprint near;
  near.environment = map.blueprint().environment;
  tile->area().grown(1).for_each([&](ChunkPos position) {
    const ChunkBlocks& chunk = tile->blocks(position);
    for (int y = chunk.bottom(); y < chunk.top(); ++y) {
      near.section({position.x, y, position.z}) = chunk.section(y).unpacked();
    }
  });
  return nearest_safe_ground(near, wanted);
} catch (const std::exception& failure) {
  log::error("Could not read the hub round its spawn: {}", failure.what());
  return std::nullopt;
}

Location at_position(const WorldTemplate& map, const Placement& wanted, Vec3 position) {
  return {position, wanted.rotation.value_or(map.blueprint().spawn.rotation)};
}

Location settled_spawn(const WorldTemplate& map, const Placement& wanted) {
  const std::optional<Vec3> ground = map.is_streamed()
                                         ? ground_in_streamed_map(map, wanted.position)
                                         : nearest_safe_ground(map, wanted.position);
  const Vec3 position = ground.value_or(map.blueprint().spawn.position);
  const std::string arrival = hub_values::written(Placement{position});
  if ((position - wanted.position).length() <= 1) {
    log::info("{}: players arrive at {}", hub_file, arrival);
  } else {
    log::warning("{}: the spawn at {} is not on safe ground, so players arrive at {}", hub_file,
                 hub_values::written(Placement{wanted.position}), arrival);
  }
  return at_position(map, wanted, position);
}

}  // namespace

Location HubSpawn::in(const std::shared_ptr<Map>& map, const Placement& wanted) {
  const std::scoped_lock lock{mutex_};
  if (map_.lock() == map && wanted_ == wanted) return found_;
  map_ = map;
  wanted_ = wanted;
  const WorldTemplate& blocks = map->world_template();
  if (!blocks.is_streamed()) return found_ = settled_spawn(blocks, wanted);

  background_.post([this, map, wanted] {
    const Location found = settled_spawn(map->world_template(), wanted);
    if (const std::scoped_lock guard{mutex_}; map_.lock() == map && wanted_ == wanted) {
      found_ = found;
    }
    on_found_();
  });
  return found_ = blocks.allows(wanted.position) ? at_position(blocks, wanted, wanted.position)
                                                 : blocks.blueprint().spawn;
}

}  // namespace rampart::server
