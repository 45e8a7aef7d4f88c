#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "plugins/api/static_entity.hpp"
#include "protocol/types/block_detail.hpp"
#include "protocol/types/block_state.hpp"
#include "protocol/types/gameplay.hpp"

namespace rampart {

class ChunkDraft;

/// Makes a map's chunks as players come near them.
struct ChunkGenerator {
  /// The chunks between two corners, both included.
  struct Area {
    ChunkPos low, high;
  };

  /// Runs in the background, for one chunk at a time and in any order. A chunk that nobody is near
  /// is dropped and later drawn again, so it must always come out the same. The function may
  /// outlive the plugin, so it must own what it captures. If it throws, the world ends.
  std::function<void(ChunkDraft&)> draw;
  /// Without an area, the map reaches to the widest border.
  std::optional<Area> area;
};

/// The blocks and setting of a world, from which the server makes a template. All else is air.
///
/// A map may be of any width. A small one is lit and encoded once, as a whole. One with a
/// generator, or whose box is over 32,768 sections, is streamed: its chunks are made as players
/// come near.
///
/// Players can go 32 blocks beside the map's blocks, 16 below them and 96 above them. Beyond that
/// they raise `PlayerInVoid`. To give them more room, draw `Block::structure_void` at two far
/// corners.
class Blueprint {
 public:
  /// 16×16×16 blocks, indexed by `index_in_section`.
  using Section = std::array<BlockState, 4096>;
  /// A section's cells of 4×4×4 blocks, indexed by `y << 4 | z << 2 | x`.
  using Biomes = std::array<Biome, 64>;

  /// One of vanilla's, or one from `Host::add_dimension`.
  Environment environment = Environment::overworld;
  /// This is the biome of every section that `biomes` lacks.
  Biome biome = Biome::plains;
  /// The keys count in sections, not in blocks.
  std::map<BlockPos, Biomes> biomes;
  /// The text of signs and the like. A chest or a bed needs no entry to be drawn.
  BlockDetails details;
  /// Holograms, statues, pictures and the like.
  std::vector<StaticEntity> entities;
  Location spawn;
  /// The overworld's sun stands still at this tick of the day; 6000 is noon.
  int time_of_day = 6000;
  /// With a generator, the blueprint's own blocks stand in what that draws.
  std::optional<ChunkGenerator> generator;

  void set(BlockPos position, BlockState block);
  /// Fills the box between two corners, both included.
  void fill(BlockPos corner, BlockPos opposite, BlockState block);
  BlockState at(BlockPos position) const;

  /// Returns the sections that were written to. The keys count in sections.
  const std::map<BlockPos, Section>& sections() const { return sections_; }
  /// Gives direct access to a section, for writing many blocks at once. A new section is all air.
  Section& section(BlockPos position) { return sections_[position]; }

  static constexpr BlockPos section_containing(BlockPos block) {
    return {block.x >> 4, block.y >> 4, block.z >> 4};
  }
  static constexpr std::size_t index_in_section(BlockPos block) {
    return static_cast<std::size_t>((block.y & 15) << 8 | (block.z & 15) << 4 | (block.x & 15));
  }
  /// This is the inverse of the two above.
  static constexpr BlockPos block_in(BlockPos section, std::size_t index) {
    const int bits = static_cast<int>(index);
    return {section.x * 16 + (bits & 15), section.y * 16 + (bits >> 8),
            section.z * 16 + (bits >> 4 & 15)};
  }

 private:
  std::map<BlockPos, Section> sections_;
};

}  // namespace rampart
