#pragma once

#include <cstdint>

// The first `DataVersion` that has each change. Releases before 1.9 wrote none, which counts as 0.
namespace rampart::server::anvil::since {

/// 1.13 gave names to blocks, and reversed the numbers of a banner's dyes.
inline constexpr std::int64_t named_blocks = 1451, chunk_status = 1466;
/// 1.14 gave the name `stone_slab` to a new block, and renamed the statuses of chunks.
inline constexpr std::int64_t smooth_stone_slab = 1802, full_status = 1905;
/// 1.15 has biomes in cells, and not in columns.
inline constexpr std::int64_t biome_cells = 2203;
/// In 1.16 no entry of a section straddles two longs, and a wire's state has all that is drawn.
inline constexpr std::int64_t padded_longs = 2527, whole_wires = 2531;
/// This is 26.3.
inline constexpr std::int64_t newest_known = 5023;

}  // namespace rampart::server::anvil::since
