#pragma once

#include <algorithm>
#include <cstdlib>

#include "protocol/types/geometry.hpp"

namespace rampart::server {

/// A box of blocks or of sections, both corners included.
struct Box {
  BlockPos low, high;

  static Box between(BlockPos corner, BlockPos opposite) {
    Box box{corner, corner};
    box.include(opposite);
    return box;
  }

  bool contains(BlockPos position) const {
    return position.x >= low.x && position.x <= high.x && position.y >= low.y &&
           position.y <= high.y && position.z >= low.z && position.z <= high.z;
  }
  BlockPos size() const { return {high.x - low.x + 1, high.y - low.y + 1, high.z - low.z + 1}; }
  Box grown(BlockPos by) const { return {low + BlockPos{-by.x, -by.y, -by.z}, high + by}; }
  /// The result may be empty.
  Box within(const Box& other) const {
    return {
        {std::max(low.x, other.low.x), std::max(low.y, other.low.y), std::max(low.z, other.low.z)},
        {std::min(high.x, other.high.x), std::min(high.y, other.high.y),
         std::min(high.z, other.high.z)}};
  }
  bool is_empty() const { return low.x > high.x || low.y > high.y || low.z > high.z; }
  void for_each(const auto& visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) visit(BlockPos{x, y, z});
      }
    }
  }
  void include(BlockPos position) {
    low = {std::min(low.x, position.x), std::min(low.y, position.y), std::min(low.z, position.z)};
    high = {std::max(high.x, position.x), std::max(high.y, position.y),
            std::max(high.z, position.z)};
  }
};

constexpr BlockPos origin_of(BlockPos section) {
  return {section.x * 16, section.y * 16, section.z * 16};
}

/// Returns the blocks of a box of sections.
inline Box blocks_of(const Box& sections) {
  return {origin_of(sections.low), origin_of(sections.high) + BlockPos{15, 15, 15}};
}

/// A rectangle of chunks or of tiles, both corners included.
struct ChunkArea {
  ChunkPos low, high;

  bool operator==(const ChunkArea&) const = default;

  static constexpr ChunkArea around(ChunkPos center, int radius) {
    return ChunkArea{center, center}.grown(radius);
  }
  static constexpr ChunkArea between(ChunkPos corner, ChunkPos opposite) {
    return {{std::min(corner.x, opposite.x), std::min(corner.z, opposite.z)},
            {std::max(corner.x, opposite.x), std::max(corner.z, opposite.z)}};
  }

  constexpr bool contains(ChunkPos chunk) const {
    return chunk.x >= low.x && chunk.x <= high.x && chunk.z >= low.z && chunk.z <= high.z;
  }
  constexpr ChunkArea grown(int by) const {
    return {{low.x - by, low.z - by}, {high.x + by, high.z + by}};
  }
  /// The result may be empty.
  constexpr ChunkArea within(ChunkArea other) const {
    return {{std::max(low.x, other.low.x), std::max(low.z, other.low.z)},
            {std::min(high.x, other.high.x), std::min(high.z, other.high.z)}};
  }
  constexpr std::int64_t count() const {
    return std::int64_t{std::max(high.x - low.x + 1, 0)} * std::max(high.z - low.z + 1, 0);
  }
  /// Returns the chunk's place in the order of `for_each`.
  constexpr std::size_t index_of(ChunkPos chunk) const {
    return static_cast<std::size_t>(chunk.z - low.z) * (high.x - low.x + 1) + (chunk.x - low.x);
  }
  void for_each(const auto& visit) const {
    for (int z = low.z; z <= high.z; ++z) {
      for (int x = low.x; x <= high.x; ++x) visit(ChunkPos{x, z});
    }
  }
  bool all_of(const auto& holds) const {
    bool all = true;
    for_each([&](ChunkPos chunk) { all = all && holds(chunk); });
    return all;
  }
};

/// No block lies further from the middle of a world along x or z.
inline constexpr int farthest_block = 29'999'984;
inline constexpr ChunkArea all_chunks = ChunkArea::around({}, farthest_block / 16);

constexpr ChunkPos chunk_of_section(BlockPos section) {
  return {section.x, section.z};
}

inline int chunks_between(ChunkPos first, ChunkPos second) {
  return std::max(std::abs(first.x - second.x), std::abs(first.z - second.z));
}

struct ChunkHash {
  std::size_t operator()(ChunkPos chunk) const noexcept {
    return static_cast<std::size_t>(chunk.x) * 0x9E3779B1U + static_cast<std::size_t>(chunk.z);
  }
};

}  // namespace rampart::server
