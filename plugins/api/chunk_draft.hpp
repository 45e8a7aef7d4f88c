#pragma once

#include <array>
#include <vector>

#include "plugins/api/blueprint.hpp"

namespace rampart {

/// The chunk that a `ChunkGenerator` draws. Positions are those of the world, and what falls
/// outside the chunk is left out, so a tree on a chunk's edge is drawn whole by each chunk that it
/// touches.
class ChunkDraft {
 public:
  /// One biome for each column of 4×4 blocks, indexed by `z << 2 | x`.
  using ColumnBiomes = std::array<Biome, 16>;

  /// Makes a chunk of air. The heights are those of a dimension.
  explicit ChunkDraft(ChunkPos position, int min_y = -64, int height = 384,
                      Biome biome = Biome::plains);
  ChunkDraft(const ChunkDraft&) = delete;

  ChunkPos position() const { return chunk_containing(low_); }
  /// The chunk's lowest and highest corners, both included.
  BlockPos low() const { return low_; }
  BlockPos high() const { return high_; }
  bool contains(BlockPos block) const {
    return chunk_containing(block) == position() && block.y >= low_.y && block.y <= high_.y;
  }

  /// Outside the chunk it is air.
  BlockState at(BlockPos position) const { return drawn_.at(position); }
  void set(BlockPos position, BlockState block) {
    if (contains(position)) section_at(position.y)[Blueprint::index_in_section(position)] = block;
  }
  /// Fills the box between two corners, both included.
  void fill(BlockPos corner, BlockPos opposite, BlockState block);
  /// Copies the blueprint's details, entities and all its blocks but air, moved by `offset`. If
  /// that is a whole number of sections, its `biomes` come too.
  void paste(const Blueprint& blueprint, BlockPos offset = {});
  void set_detail(BlockPos position, BlockDetail detail);
  /// Sets the biome of the 4×4 blocks that hold x and z, from the bottom to the top.
  void set_biome(int x, int z, Biome biome);

  /// What has been drawn, for the server and for tests.
  const Blueprint& drawn() const { return drawn_; }
  const ColumnBiomes& column_biomes() const { return column_biomes_; }

 private:
  Blueprint::Section& section_at(int y) {
    Blueprint::Section*& section = sections_[static_cast<std::size_t>(y - low_.y) / 16];
    if (section == nullptr) section = &drawn_.section({low_.x >> 4, y >> 4, low_.z >> 4});
    return *section;
  }

  BlockPos low_, high_;
  Blueprint drawn_;
  /// These point into `drawn_`, from the bottom up, to spare each block a search.
  std::vector<Blueprint::Section*> sections_;
  ColumnBiomes column_biomes_;
};

}  // namespace rampart
