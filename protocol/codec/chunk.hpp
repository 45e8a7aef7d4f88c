#pragma once

#include <cstddef>
#include <span>

#include "protocol/codec/buffer.hpp"
#include "protocol/types/block_detail.hpp"
#include "protocol/types/block_state.hpp"

namespace rampart::protocol {

class Writer;

inline constexpr std::size_t blocks_per_section = 4096, biomes_per_section = 64;
inline constexpr std::size_t light_bytes_per_section = blocks_per_section / 2;

struct ChunkSection {
  /// Indexed by `y << 8 | z << 4 | x`, or empty for all air.
  std::span<const BlockState> blocks;
  Biome biome = Biome::plains;
  /// In place of `biome`: one for each cell of 4×4×4 blocks, indexed by `y << 4 | z << 2 | x`.
  std::span<const Biome> biomes;
};

struct LightSection {
  /// Half a byte for each block, the low half first, or empty for all dark.
  Bytes levels;
  /// A client takes the sky light of a section that is not sent from the lowest one above it that
  /// is, and full daylight if there is none.
  bool sent = true;
};

/// The sections, then a block entity for each of their blocks that has one in the version. `corner`
/// is the chunk's lowest block, and `details` may be null.
void write_blocks(Writer& out, std::span<const ChunkSection> sections, BlockPos corner,
                  const BlockDetails* details);
void write_light(Writer& out, std::span<const LightSection> sky,
                 std::span<const LightSection> block);

}  // namespace rampart::protocol
