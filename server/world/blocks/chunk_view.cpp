#include "server/world/blocks/chunk_view.hpp"

#include <algorithm>

#include "protocol/packets/play/world.hpp"
#include "server/maps/chunk_packets.hpp"

namespace rampart::server {
namespace {

// A client keeps three chunks more than the view distance.
constexpr int kept_beyond_view = 3;
constexpr int chunk_bytes_per_tick = 1 << 20;
/// A chunk that must be encoded on the worker counts as so many bytes.
constexpr int cost_of_encoding = chunk_bytes_per_tick / 8;
/// The chunks this near are sent whatever the budget, since the player stands on them.
constexpr int underfoot = 1;
// These count against a tick's blocks: looking through a section, and a chunk's light.
constexpr int blocks_for_a_search = 128, blocks_for_light = 1024;
/// So many blocks of a section update cost as much as one block that is sent alone.
constexpr int section_discount = 4;

void send_detail(BlockPos position, BlockState block, const Terrain& terrain,
                 Connection& connection) {
  if (const BlockDetail* detail = terrain.detail_at(position)) {
    connection.send(protocol::BlockDetailUpdate{position, block.block(), *detail});
  }
}

/// Visits the chunks of `area` that are exactly `distance` from `center`.
void for_each_in_ring(ChunkPos center, int distance, ChunkArea area, const auto& visit) {
  const auto [low, high] = ChunkArea::around(center, distance);
  ChunkArea{low, {high.x, low.z}}.within(area).for_each(visit);
  if (distance == 0) return;
  ChunkArea{{low.x, high.z}, high}.within(area).for_each(visit);
  for (const int x : {low.x, high.x}) {
    ChunkArea{{x, low.z + 1}, {x, high.z - 1}}.within(area).for_each(visit);
  }
}

}  // namespace

void ChunkView::follow(Vec3 position, int view_distance, const Terrain& terrain,
                       Connection& connection) {
  const ChunkPos center = chunk_containing(block_containing(position));
  if (std::exchange(center_, center) != center) {
    connection.send(protocol::ChunkCenter{center});
    held_.move_to(ChunkArea::around(center, view_distance + kept_beyond_view));
    entities_.keep_only(held_, connection);
    has_all_in_view_ = false;
  }
  if (!has_all_in_view_) send_missing(view_distance, terrain, connection);
  entities_.send_owed(connection);
  if (owed_) {
    send_outdated(terrain, connection);
    send_owed_biomes(terrain, connection);
    send_owed_light(terrain, connection);
    if (owed_->blocks.empty() && owed_->light.empty() && owed_->biomes.empty()) owed_.reset();
  }
  blocks_left_ = blocks_per_tick;
}

void ChunkView::update(BlockPos block, const Terrain& terrain, Connection& connection) {
  const ChunkPos chunk = chunk_containing(block);
  note_change(chunk);
  if (!holds(chunk)) return;
  if (blocks_left_ <= 0 || connection.is_congested() || terrain.base_blocks(chunk) == nullptr) {
    const Terrain::SectionKey section = Terrain::key_of(Blueprint::section_containing(block));
    owed().blocks[section].set(Blueprint::index_in_section(block));
    return;
  }
  --blocks_left_;
  const BlockState state = terrain.at(block);
  connection.send(protocol::BlockUpdate{block, state});
  send_detail(block, state, terrain, connection);
}

void ChunkView::mark_outdated(BlockPos section, const BlockMask& blocks) {
  note_change(chunk_of_section(section));
  if (holds(chunk_of_section(section))) owed().blocks[Terrain::key_of(section)] |= blocks;
}

void ChunkView::send_outdated(const Terrain& terrain, Connection& connection) {
  if (!owed_ || connection.is_congested()) return;
  const auto distance = [this](const auto& section) {
    return chunks_between(section.first.first, *center_);
  };
  auto& sections = owed_->blocks;
  while (!sections.empty() && blocks_left_ > 0) {
    const auto section = sections.extract(std::ranges::min_element(sections, {}, distance));
    send_section(section.key(), section.mapped(), terrain, connection);
    blocks_left_ -= blocks_for_a_search;
  }
}

ChunkView::Owed& ChunkView::owed() {
  if (!owed_) owed_ = std::make_unique<Owed>();
  return *owed_;
}

void ChunkView::note_change(ChunkPos chunk) {
  const ChunkArea near = ChunkArea::around(chunk, 1);
  if (near.all_of([this](ChunkPos each) { return holds(each); })) return;
  near.for_each([this](ChunkPos each) {
    if (holds(each)) owed().light.insert(each);
  });
}

void ChunkView::send_missing(int view_distance, const Terrain& terrain, Connection& connection) {
  int bytes_left = connection.is_congested() ? 0 : chunk_bytes_per_tick;
  has_all_in_view_ = true;
  for (int distance = 0; distance <= view_distance; ++distance) {
    for_each_in_ring(*center_, distance, terrain.base().area(), [&](ChunkPos chunk) {
      if (holds(chunk)) return;
      const Tile* tile = bytes_left > 0 || distance <= underfoot ? terrain.tile_at(chunk) : nullptr;
      if (tile == nullptr) {
        has_all_in_view_ = false;
        return;
      }
      bytes_left -= send_chunk(chunk, *tile, terrain, connection);
      if (biome_) send_biomes(chunk, terrain, connection);
      held_.set(chunk, true);
      if (const auto& entities = tile->entities(chunk)) entities_.owe(entities);
    });
  }
}

// Returns what it cost. The map's own frame will do unless the light or a detail differs.
int ChunkView::send_chunk(ChunkPos chunk, const Tile& tile, const Terrain& terrain,
                          Connection& connection) {
  const protocol::Bytes frame = tile.frame(chunk, connection.version());
  if (frame.empty() || terrain.has_own_light(chunk) ||
      terrain.detail_changes_in(chunk) != nullptr) {
    const ChunkBlocks blocks = terrain.with_changes(chunk, tile.blocks(chunk));
    ChunkPackets packets{terrain.base().dimension()};
    connection.send(packets.chunk(chunk, blocks, *terrain.light_of(chunk)));
    return cost_of_encoding;
  }
  connection.send_encoded(frame);
  for (const auto& [key, changes] : terrain.changes_in(chunk)) {
    BlockMask& outdated = owed().blocks[key];
    for (const IndexedBlock changed : changes.list(&tile.blocks(chunk).section(key.second))) {
      outdated.set(changed.index);
    }
  }
  return static_cast<int>(frame.size());
}

void ChunkView::send_section(Terrain::SectionKey key, const BlockMask& blocks,
                             const Terrain& terrain, Connection& connection) {
  const auto [chunk, y] = key;
  if (!holds(chunk)) return;
  if (terrain.base_blocks(chunk) == nullptr) return send_again_when_loaded(chunk, connection);
  const BlockPos section{chunk.x, y, chunk.z};
  const BlockSection current = terrain.copy_of(section);
  std::vector<IndexedBlock> updates;
  for (std::uint16_t index = 0; index < BlockSection::size; ++index) {
    if (blocks[index]) updates.push_back({index, current[index]});
  }
  connection.send(protocol::SectionUpdate{section, updates});
  blocks_left_ -= static_cast<int>(updates.size()) / section_discount;
  if (!terrain.has_details(chunk)) return;
  for (const auto [index, block] : updates) {
    send_detail(Blueprint::block_in(section, index), block, terrain, connection);
  }
}

// The client keeps some chunks that the server has dropped, and so cannot bring up to date.
void ChunkView::send_again_when_loaded(ChunkPos chunk, Connection& connection) {
  held_.set(chunk, false);
  entities_.keep_only(held_, connection);
  has_all_in_view_ = false;
}

// A client draws a chunk only once it has all its neighbours, so the light can wait until then.
void ChunkView::send_owed_light(const Terrain& terrain, Connection& connection) {
  if (!owed_->blocks.empty() || connection.is_congested()) return;
  const auto is_held = [this](ChunkPos chunk) { return holds(chunk); };
  std::erase_if(owed_->light, [&](ChunkPos chunk) {
    if (!holds(chunk)) return true;
    if (blocks_left_ <= 0 || !ChunkArea::around(chunk, 1).all_of(is_held)) return false;
    const ChunkLight* light = terrain.light_of(chunk);
    if (light == nullptr) return false;
    // Sections that the client has lit by itself must be overwritten too.
    ChunkLight whole = *light;
    whole.extend_over(terrain.base().dimension());
    connection.send(ChunkPackets{terrain.base().dimension()}.light(chunk, whole));
    blocks_left_ -= blocks_for_light;
    return true;
  });
}

}  // namespace rampart::server
