#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plugins/api/blueprint.hpp"

namespace rampart::server {

struct SavedChunks {
  /// Returns every chunk that the world has saved. It is called only if the spawn's has no ground.
  std::function<std::vector<ChunkPos>()> list;
  /// Returns the blocks of one chunk, or none if it was never saved.
  std::function<Blueprint(ChunkPos)> read;
};

/// Returns the column round which a saved world is to be read: the spawn's if its chunk has ground,
/// and else the middle of the nearest build, but within 104 blocks of that build's nearest chunk.
/// Returns nothing if none of the 65,536 nearest chunks has ground to stand on.
std::optional<BlockPos> find_build(BlockPos spawn, const SavedChunks& chunks);

}  // namespace rampart::server
