#pragma once

#include <map>
#include <memory>
#include <vector>

#include "plugins/api/chunk_draft.hpp"
#include "plugins/refuge/land/land.hpp"

namespace rampart::test {

/// Reads the blocks of a land, and draws each chunk when it is first needed.
class DrawnLand {
 public:
  explicit DrawnLand(std::shared_ptr<const refuge::Land> land) : land_(std::move(land)) {}

  const refuge::Land& land() const { return *land_; }
  const ChunkDraft& chunk(ChunkPos position);
  BlockState at(BlockPos position) { return chunk(chunk_containing(position)).at(position); }

  /// These two look through the whole of each chunk that the box touches.
  std::vector<BlockPos> find(Block block, BlockPos low, BlockPos high);
  std::vector<BlockState> states_in(BlockPos low, BlockPos high);
  /// The hash is of the blocks' names and properties, so it holds across releases.
  std::uint64_t hash_of(ChunkPos position);

 private:
  std::shared_ptr<const refuge::Land> land_;
  std::map<ChunkPos, ChunkDraft> chunks_;
};

}  // namespace rampart::test
