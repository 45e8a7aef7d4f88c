// How a client is shown one biome everywhere, and then the true ones again.
#include <algorithm>

#include "protocol/packets/play/world.hpp"
#include "server/world/blocks/chunk_view.hpp"

namespace rampart::server {
namespace {

/// This counts against a tick's blocks. The bytes are few, but a client draws the chunk anew.
constexpr int blocks_for_biomes = 256;

}  // namespace

void ChunkView::show_biome(std::optional<Biome> biome) {
  if (std::exchange(biome_, biome) == biome) return;
  held_.for_each([this](ChunkPos chunk) { owed().biomes.insert(chunk); });
}

// The nearest come first, since the fog and the sky follow the biomes round the camera.
void ChunkView::send_owed_biomes(const Terrain& terrain, Connection& connection) {
  if (connection.is_congested()) return;
  const auto distance = [this](ChunkPos chunk) { return chunks_between(chunk, *center_); };
  std::set<ChunkPos>& chunks = owed_->biomes;
  while (!chunks.empty() && blocks_left_ > 0) {
    const ChunkPos chunk = chunks.extract(std::ranges::min_element(chunks, {}, distance)).value();
    if (!holds(chunk)) continue;
    if (!biome_ && terrain.base_blocks(chunk) == nullptr) {
      send_again_when_loaded(chunk, connection);
      continue;
    }
    send_biomes(chunk, terrain, connection);
    blocks_left_ -= blocks_for_biomes;
  }
}

void ChunkView::send_biomes(ChunkPos chunk, const Terrain& terrain, Connection& connection) const {
  const protocol::Dimension& dimension = terrain.base().dimension();
  std::vector<protocol::SectionBiomes> sections(dimension.section_count());
  for (int y = dimension.min_y / 16; auto& section : sections) {
    if (biome_) {
      section.fill(*biome_);
    } else {
      section = terrain.base_blocks(chunk)->biomes(y++);
    }
  }
  connection.send(protocol::ChunkBiomes{chunk, sections});
}

}  // namespace rampart::server
