#pragma once

#include <array>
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
  /// The blocks are indexed by `y << 8 | z << 4 | x`. A section that is all air may have none.
  std::span<const BlockState> blocks;
  Biome biome = Biome::plains;
  /// If this is not empty, it replaces `biome` with one biome for each cell of 4×4×4 blocks,
  /// indexed by `y << 4 | z << 2 | x`.
  std::span<const Biome> biomes;
};

/// It is indexed as `ChunkSection::biomes` is.
using SectionBiomes = std::array<Biome, biomes_per_section>;

struct LightSection {
  /// Each block has half a byte, the low half first. A section that is all dark may have none.
  Bytes levels;
  /// For a section that is not sent, a client copies the sky light of the nearest sent section
  /// above it, or assumes full daylight if there is none.
  bool sent = true;
};

struct IndexedBlock {
  /// This is its index in `ChunkSection::blocks`.
  std::uint16_t index = 0;
  BlockState block;
};

/// Writes the sections, then a block entity for each of their blocks that has one in the version.
/// `corner` is the chunk's lowest block, and `details` may be null.
void write_blocks(Writer& out, std::span<const ChunkSection> sections, BlockPos corner,
                  const BlockDetails* details);
void write_biomes(Writer& out, std::span<const SectionBiomes> sections);
void write_light(Writer& out, std::span<const LightSection> sky,
                 std::span<const LightSection> block);
/// `section` counts in sections.
void write_section_update(Writer& out, BlockPos section, std::span<const IndexedBlock> blocks);
/// Writes the type of the block's block entity, then the detail.
void write_block_entity(Writer& out, Block block, const BlockDetail& detail);

}  // namespace rampart::protocol
