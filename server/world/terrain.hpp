#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/net/connection.hpp"
#include "server/world/world_template.hpp"

namespace rampart::server {

/// One world's blocks: a shared template under the few that differ from it.
class Terrain {
 public:
  explicit Terrain(const WorldTemplate& base) : base_(base) {}

  const WorldTemplate& base() const { return base_; }
  BlockState at(BlockPos position) const;
  /// Returns whether that is a change.
  bool set(BlockPos position, BlockState block);
  void send(const WorldTemplate::Chunk& chunk, Connection& connection) const;

 private:
  struct Changed {
    /// `Blueprint::index_in_section`.
    std::uint16_t index;
    BlockState block;
  };
  /// A chunk, and the height of one of its sections.
  using SectionKey = std::pair<ChunkPos, int>;

  static SectionKey section_of(BlockPos block) { return {chunk_containing(block), block.y >> 4}; }

  const WorldTemplate& base_;
  /// Each sorted by index.
  std::map<SectionKey, std::vector<Changed>> overlay_;
};

/// The chunks that one client holds. None is ever unloaded: the client drops the far ones itself,
/// and on 26.2 a chunk that is unloaded and soon sent again stays invisible (MC-310041).
class ChunkView {
 public:
  /// Sends what has come within `view_distance` of `position`, the nearest first.
  void follow(Vec3 position, int view_distance, const Terrain& terrain, Connection& connection);
  bool holds(BlockPos block) const;

 private:
  std::optional<ChunkPos> center_;
  /// Sorted.
  std::vector<ChunkPos> held_;
};

}  // namespace rampart::server
