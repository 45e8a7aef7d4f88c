#include "server/maps/arrival/find_build.hpp"

#include <algorithm>
#include <set>

#include "server/maps/arrival/safe_ground.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t most_chunks_searched = 65'536;
/// The area that is read reaches 8 chunks from its middle, and must hold the nearest ground.
constexpr int farthest_middle = 6;

bool has_ground(ChunkPos chunk, const SavedChunks& chunks) {
  return nearest_safe_ground(chunks.read(chunk), {chunk.x * 16.0, 0, chunk.z * 16.0}).has_value();
}

std::optional<ChunkPos> nearest_with_ground(ChunkPos from, const SavedChunks& chunks) {
  std::vector<ChunkPos> saved = chunks.list();
  std::ranges::sort(saved, {}, [from](ChunkPos chunk) {
    const std::int64_t x = std::int64_t{chunk.x} - from.x, z = std::int64_t{chunk.z} - from.z;
    return std::pair{x * x + z * z, chunk};
  });
  saved.resize(std::min(saved.size(), most_chunks_searched));
  const auto found = std::ranges::find_if(saved, [&](ChunkPos chunk) {
    return all_chunks.contains(chunk) && has_ground(chunk, chunks);
  });
  return found == saved.end() ? std::nullopt : std::optional(*found);
}

/// Returns the middle of the chunks with blocks that hang together with `edge`.
BlockPos middle_of_build(ChunkPos edge, const SavedChunks& chunks) {
  const ChunkArea near = ChunkArea::around(edge, 2 * farthest_middle).within(all_chunks);
  Box build{{edge.x, 0, edge.z}, {edge.x, 0, edge.z}};
  std::set<ChunkPos> seen{edge};
  for (std::vector<ChunkPos> open{edge}; !open.empty();) {
    const ChunkArea neighbours = ChunkArea::around(open.back(), 1).within(near);
    open.pop_back();
    neighbours.for_each([&](ChunkPos chunk) {
      if (!seen.insert(chunk).second || chunks.read(chunk).sections().empty()) return;
      build.include({chunk.x, 0, chunk.z});
      open.push_back(chunk);
    });
  }
  return {(build.low.x + build.high.x + 1) * 8, 0, (build.low.z + build.high.z + 1) * 8};
}

}  // namespace

std::optional<BlockPos> find_build(BlockPos spawn, const SavedChunks& chunks) {
  if (has_ground(chunk_containing(spawn), chunks)) return spawn;
  const std::optional<ChunkPos> edge = nearest_with_ground(chunk_containing(spawn), chunks);
  if (!edge) return std::nullopt;
  return middle_of_build(*edge, chunks) + BlockPos{0, spawn.y, 0};
}

}  // namespace rampart::server
