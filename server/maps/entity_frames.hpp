#pragma once

#include <span>
#include <vector>

#include "plugins/api/static_entity.hpp"
#include "protocol/codec/buffer.hpp"
#include "protocol/codec/compression.hpp"
#include "protocol/versions/version.hpp"

namespace rampart::server {

/// The ids from here up are those of a map's static entities. No world's table reaches them.
inline constexpr EntityId first_static_entity{1 << 30};

constexpr bool is_static(EntityId entity) {
  return entity >= first_static_entity;
}

/// Holds the packets that show the static entities of one chunk, for every version. It is
/// immutable.
class EntityFrames {
 public:
  /// Passengers count too.
  static constexpr int most_entities = 8192;
  static constexpr std::size_t most_bytes = 8 << 20;

  /// Throws std::invalid_argument for what would disconnect a client, or is past a limit.
  EntityFrames(ChunkPos chunk, std::span<const StaticEntity> entities, int compression_threshold,
               protocol::Deflater& deflater);

  ChunkPos chunk() const { return chunk_; }
  protocol::Bytes bytes(const protocol::Version& version) const {
    return frames_[version.index].bytes();
  }
  std::vector<EntityId> ids() const;

 private:
  ChunkPos chunk_;
  int count_ = 0;
  std::vector<protocol::Buffer> frames_;
};

}  // namespace rampart::server
