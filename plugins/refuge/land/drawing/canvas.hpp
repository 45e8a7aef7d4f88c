#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "plugins/api/chunk_draft.hpp"
#include "plugins/refuge/land/drawing/flat.hpp"
#include "plugins/refuge/land/places.hpp"

namespace rampart::refuge::landgen {

using enum Block;

inline constexpr int land_height = 128;

/// Returns whether the block is a cube that light does not pass.
bool is_opaque(BlockState block);

/// Holds the blocks of some columns while they are drawn. What falls outside them is left out.
class Canvas {
 public:
  explicit Canvas(const Area& area);

  const Area& area() const { return area_; }
  bool contains(BlockPos at) const {
    return area_.contains(at.x, at.z) && at.y >= 0 && at.y < land_height;
  }
  BlockState at(BlockPos at) const { return contains(at) ? blocks_[index_of(at)] : BlockState{}; }
  bool is_empty(BlockPos position) const { return at(position) == BlockState{}; }
  /// Returns the height of the highest block of one of its columns.
  int top(int x, int z) const;

  void set(BlockPos at, BlockState block) { fill_up(at, at.y, block); }
  void set_if_empty(BlockPos at, BlockState block) {
    if (is_empty(at)) set(at, block);
  }
  /// Fills a column from `from` up to and including `top`.
  void fill_up(BlockPos from, int top, BlockState block);

  void set_barrel(BlockPos at, Stock stock);
  std::optional<Stock> stock_at(BlockPos position) const;

  /// Gives fences, walls, panes and bars their arms, for which the canvas must reach one block
  /// beyond the chunk.
  void copy_to(ChunkDraft& chunk) const;

 private:
  std::size_t index_of(BlockPos at) const {
    return area_.index_of(at.x, at.z) * land_height + at.y;
  }

  Area area_;
  std::vector<BlockState> blocks_;
  /// All above these heights is air.
  std::vector<int> tops_;
  std::vector<std::pair<BlockPos, Stock>> barrels_;
};

}  // namespace rampart::refuge::landgen
