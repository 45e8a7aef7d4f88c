#include "server/world/terrain.hpp"

#include <algorithm>

#include "protocol/packets/play/world.hpp"

namespace rampart::server {
namespace {

// A client keeps three chunks more than the view distance.
constexpr int kept_beyond_view = 3;

}  // namespace

BlockState Terrain::at(BlockPos position) const {
  if (const auto chunk = overlay_.find(chunk_containing(position)); chunk != overlay_.end()) {
    if (const auto block = chunk->second.find(position); block != chunk->second.end()) {
      return block->second;
    }
  }
  return base_.blueprint().at(position);
}

bool Terrain::set(BlockPos position, BlockState block) {
  if (at(position) == block) return false;
  auto& changed = overlay_[chunk_containing(position)];
  if (block == base_.blueprint().at(position)) {
    changed.erase(position);
  } else {
    changed[position] = block;
  }
  return true;
}

void Terrain::send(const WorldTemplate::Chunk& chunk, Connection& connection) const {
  connection.send_encoded(chunk.frames[connection.version().index].bytes());
  if (const auto changed = overlay_.find(chunk.position); changed != overlay_.end()) {
    for (const auto& [position, block] : changed->second) {
      connection.send(protocol::BlockUpdate{position, block});
    }
  }
}

void ChunkView::follow(Vec3 position, int view_distance, const Terrain& terrain,
                       Connection& connection) {
  const ChunkPos center = chunk_containing(block_containing(position));
  if (std::exchange(center_, center) == center) return;
  connection.send(protocol::ChunkCenter{center});

  const auto distance = [center](ChunkPos chunk) {
    return std::max(std::abs(chunk.x - center.x), std::abs(chunk.z - center.z));
  };
  std::erase_if(held_,
                [&](ChunkPos chunk) { return distance(chunk) > view_distance + kept_beyond_view; });
  std::multimap<int, const WorldTemplate::Chunk*> missing;
  for (const WorldTemplate::Chunk& chunk : terrain.base().chunks()) {
    if (distance(chunk.position) <= view_distance &&
        !std::ranges::binary_search(held_, chunk.position)) {
      missing.emplace(distance(chunk.position), &chunk);
    }
  }
  for (const auto& [away, chunk] : missing) {
    terrain.send(*chunk, connection);
    held_.push_back(chunk->position);
  }
  std::ranges::sort(held_);
}

bool ChunkView::holds(BlockPos block) const {
  return std::ranges::binary_search(held_, chunk_containing(block));
}

}  // namespace rampart::server
