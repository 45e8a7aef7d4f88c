#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "server/net/connection.hpp"
#include "server/world/blocks/held_chunks.hpp"
#include "server/world/blocks/static_entity_view.hpp"
#include "server/world/blocks/terrain.hpp"

namespace rampart::server {

/// The chunks that one client holds, with their static entities. No chunk is ever unloaded: the
/// client drops the far ones itself, and on 26.2 a chunk that is unloaded and soon sent again stays
/// invisible (MC-310041).
///
/// A client is sent only so many chunks and changed blocks in a tick, and hardly any while its link
/// is congested.
class ChunkView {
 public:
  /// Once a tick: sends what had to wait, and the chunks that have come within `view_distance` of
  /// `position`, the nearest first.
  void follow(Vec3 position, int view_distance, const Terrain& terrain, Connection& connection);
  /// Sends what the block is, now or in a later tick, if the client holds its chunk.
  void update(BlockPos block, const Terrain& terrain, Connection& connection);
  /// The same for many blocks of a section. They wait for `send_outdated` or `follow`.
  void mark_outdated(BlockPos section, const BlockMask& blocks);
  void send_outdated(const Terrain& terrain, Connection& connection);
  /// From the next `follow` on, shows that biome in every chunk, or without one the true biomes.
  void show_biome(std::optional<Biome> biome);

  /// Returns nothing before the first `follow`.
  std::optional<ChunkPos> center() const { return center_; }
  bool holds(ChunkPos chunk) const { return held_.contains(chunk); }
  /// Returns whether a player there could fall through ground that their client has yet to get.
  bool lacks_ground(Vec3 position, const Terrain& terrain) const {
    return terrain.is_streamed() && terrain.base().allows(position) &&
           !holds(chunk_containing(block_containing(position)));
  }

 private:
  static constexpr int blocks_per_tick = 8192;

  /// Holds what the client has yet to be told about chunks that it holds.
  struct Owed {
    std::map<Terrain::SectionKey, BlockMask> blocks;
    /// A client relights after each change by itself, but cannot where it lacks a neighbouring
    /// chunk.
    std::set<ChunkPos> light;
    std::set<ChunkPos> biomes;
  };

  Owed& owed();
  void note_change(ChunkPos chunk);
  void send_missing(int view_distance, const Terrain& terrain, Connection& connection);
  int send_chunk(ChunkPos chunk, const Tile& tile, const Terrain& terrain, Connection& connection);
  void send_section(Terrain::SectionKey key, const BlockMask& blocks, const Terrain& terrain,
                    Connection& connection);
  void send_again_when_loaded(ChunkPos chunk, Connection& connection);
  void send_owed_light(const Terrain& terrain, Connection& connection);
  void send_owed_biomes(const Terrain& terrain, Connection& connection);
  void send_biomes(ChunkPos chunk, const Terrain& terrain, Connection& connection) const;

  std::optional<ChunkPos> center_;
  bool has_all_in_view_ = false;
  std::optional<Biome> biome_;
  int blocks_left_ = blocks_per_tick;
  HeldChunks held_;
  StaticEntityView entities_;
  /// It is null while nothing is owed.
  std::unique_ptr<Owed> owed_;
};

}  // namespace rampart::server
