#include "server/world/terrain.hpp"

#include <algorithm>
#include <climits>

#include "protocol/packets/play/world.hpp"

namespace rampart::server {
namespace {

// A client keeps three chunks more than the view distance.
constexpr int kept_beyond_view = 3;

}  // namespace

BlockState Terrain::at(BlockPos position) const {
  if (const auto section = overlay_.find(section_of(position)); section != overlay_.end()) {
    const std::size_t index = Blueprint::index_in_section(position);
    const auto found = std::ranges::lower_bound(section->second, index, {}, &Changed::index);
    if (found != section->second.end() && found->index == index) return found->block;
  }
  return base_.blueprint().at(position);
}

bool Terrain::set(BlockPos position, BlockState block) {
  if (at(position) == block) return false;
  auto& section = overlay_[section_of(position)];
  const auto index = static_cast<std::uint16_t>(Blueprint::index_in_section(position));
  auto place = std::ranges::lower_bound(section, index, {}, &Changed::index);
  if (place != section.end() && place->index == index) place = section.erase(place);
  if (block != base_.blueprint().at(position)) section.insert(place, {index, block});
  return true;
}

void Terrain::send(const WorldTemplate::Chunk& chunk, Connection& connection) const {
  connection.send_encoded(chunk.frames[connection.version().index].bytes());
  for (auto section = overlay_.lower_bound({chunk.position, INT_MIN});
       section != overlay_.end() && section->first.first == chunk.position; ++section) {
    const BlockPos corner{chunk.position.x * 16, section->first.second * 16, chunk.position.z * 16};
    for (const auto [index, block] : section->second) {
      connection.send(
          protocol::BlockUpdate{corner + BlockPos{index & 15, index >> 8, index >> 4 & 15}, block});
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
