#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <vector>

#include "protocol/codec/buffer.hpp"
#include "server/maps/chunk_light.hpp"
#include "server/maps/entity_frames.hpp"

namespace rampart::server {

/// Has a bit for the index of each version.
using VersionSet = std::bitset<32>;

/// Holds a rectangle of chunks that were lit, encoded and compressed together. It is immutable. A
/// small map is one tile, and a large one is made of squares as players come near them.
class Tile {
 public:
  /// Lighting a square reads one more chunk all round, so larger squares waste less of that work.
  static constexpr int side = 4;
  static constexpr ChunkPos square_containing(ChunkPos chunk) {
    return {chunk.x >> 2, chunk.z >> 2};
  }
  static constexpr ChunkArea squares_of(ChunkArea chunks) {
    return {square_containing(chunks.low), square_containing(chunks.high)};
  }
  static constexpr ChunkArea chunks_of(ChunkPos square) {
    const ChunkPos low{square.x * side, square.z * side};
    return {low, {low.x + side - 1, low.z + side - 1}};
  }

  struct Format {
    protocol::Dimension dimension;
    int compression_threshold;
  };
  using BlockSource = std::function<std::shared_ptr<const ChunkBlocks>(ChunkPos)>;

  /// Takes milliseconds. Throws std::invalid_argument if a chunk or an entity cannot be sent.
  Tile(ChunkArea area, const BlockSource& source, const Format& format, VersionSet versions);

  const ChunkArea& area() const { return area_; }
  /// It has the blocks of one more chunk all round, so that each of its own can be lit again.
  const ChunkBlocks& blocks(ChunkPos chunk) const {
    return *blocks_[area_.grown(1).index_of(chunk)];
  }
  const ChunkLight& light(ChunkPos chunk) const { return light_[area_.index_of(chunk)]; }
  /// Returns nothing for a version that it was not made for.
  protocol::Bytes frame(ChunkPos chunk, const protocol::Version& version) const {
    const auto& frames = frames_[version.index];
    return frames.empty() ? protocol::Bytes{} : frames[area_.index_of(chunk)].bytes();
  }
  /// Returns null for a chunk without static entities.
  const std::shared_ptr<const EntityFrames>& entities(ChunkPos chunk) const {
    return entities_[area_.index_of(chunk)];
  }

 private:
  void encode(const Format& format, VersionSet versions);

  ChunkArea area_;
  std::vector<std::shared_ptr<const ChunkBlocks>> blocks_;
  std::vector<ChunkLight> light_;
  /// These are indexed by the version's index, then by the chunk's.
  std::vector<std::vector<protocol::Buffer>> frames_;
  std::vector<std::shared_ptr<const EntityFrames>> entities_;
};

}  // namespace rampart::server
