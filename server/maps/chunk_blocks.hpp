#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "plugins/api/block_section.hpp"
#include "plugins/api/chunk_draft.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {

const BlockSection& air_section();

/// Holds the blocks, biomes, details and static entities of one chunk. Its heights count in
/// sections.
class ChunkBlocks {
 public:
  /// Makes a chunk of air.
  explicit ChunkBlocks(Biome biome) { column_biomes_.fill(biome); }
  explicit ChunkBlocks(const ChunkDraft& draft);

  /// All below `bottom`, and from `top` up, is air.
  int bottom() const { return bottom_; }
  int top() const { return bottom_ + static_cast<int>(sections_.size()); }
  bool is_empty() const { return sections_.empty(); }
  const BlockSection& section(int y) const {
    return y >= bottom_ && y < top() ? sections_[y - bottom_] : air_section();
  }
  void set_section(int y, BlockSection section);

  Blueprint::Biomes biomes(int y) const;
  void set_biomes(int y, const Blueprint::Biomes& biomes) { section_biomes_[y] = biomes; }

  BlockDetails details;
  SharedList<StaticEntity> entities;

 private:
  int bottom_ = 0;
  std::vector<BlockSection> sections_;
  /// These are the biomes of each section that has none of its own.
  ChunkDraft::ColumnBiomes column_biomes_;
  std::map<int, Blueprint::Biomes> section_biomes_;
};

/// Holds a blueprint's blocks by chunk.
class DrawnChunks {
 public:
  explicit DrawnChunks(const Blueprint& blueprint);

  /// The result is never null.
  const std::shared_ptr<ChunkBlocks>& at(ChunkPos chunk) const {
    const auto found = chunks_.find(chunk);
    return found == chunks_.end() ? empty_ : found->second;
  }

 private:
  std::unordered_map<ChunkPos, std::shared_ptr<ChunkBlocks>, ChunkHash> chunks_;
  std::shared_ptr<ChunkBlocks> empty_;
};

}  // namespace rampart::server
