#pragma once

#include <array>
#include <functional>

#include "plugins/refuge/land/drawing/canvas.hpp"
#include "plugins/refuge/land/drawing/noise.hpp"

namespace rampart::refuge::landgen {

/// One block, or a mix of three in which the first is the most common and the last is the rarest.
struct Paint {
  Paint(BlockState block) : blocks{block, block, block} {}
  Paint(Block block) : Paint(BlockState{block}) {}
  Paint(Block common, Block some, Block rare) : blocks{common, some, rare} {}

  /// Returns paint that covers only this share of the blocks.
  Paint sparse(int percent) const {
    Paint paint = *this;
    paint.cover = percent;
    return paint;
  }

  std::array<BlockState, 3> blocks;
  int cover = 100;
};

/// A design's front is towards +z, and its right towards +x.
enum class Side : std::uint8_t { front, left, back, right };

/// Draws one design in its own coordinates, in which the ground's top block has y = 0. Boxes
/// include both corners.
class Brush {
 public:
  /// Nothing is drawn outside `limits`.
  Brush(Canvas& canvas, const Area& limits, BlockPos origin, int turns, Dice dice, Region region);

  /// Returns a brush for a part of the design, with dice of its own.
  Brush at(BlockPos origin, int turns = 0) const;
  Dice dice(int key) const { return dice_[key]; }
  Region region() const { return region_; }

  void set(BlockPos at, const Paint& paint) const;
  void fill(BlockPos corner, BlockPos opposite, const Paint& paint) const;
  /// Fills the box and its mirror image across x = 0.
  void fill_both(BlockPos corner, BlockPos opposite, const Paint& paint) const;
  /// Draws the four upright sides of the box.
  void walls(BlockPos low, BlockPos high, const Paint& paint) const;
  /// Draws the four upright edges of the box.
  void posts(BlockPos low, BlockPos high, const Paint& paint) const;
  void line(BlockPos from, BlockPos to, const Paint& paint) const;
  /// Draws an upright cylinder whose lowest layer has `middle`.
  void cylinder(BlockPos middle, int radius, int height, const Paint& paint) const;
  /// Draws an ellipsoid, from `lowest` up.
  void ball(BlockPos middle, BlockPos radii, const Paint& paint, int lowest = -land_height) const;
  /// Paints the empty blocks of the box that lie on an opaque one.
  void strew(BlockPos corner, BlockPos opposite, const Paint& paint) const;
  /// Visits the columns of the box that are on the canvas.
  void columns(BlockPos corner, BlockPos opposite,
               const std::function<void(int x, int z)>& visit) const;
  void stock(BlockPos at, Stock stock) const;

  float noise(int x, int z, float wavelength) const;
  BlockState facing(BlockState block, Side side) const;
  /// Returns a log or a chain that lies towards `side`.
  BlockState lying(BlockState block, Side side) const;
  /// Returns vines that cling to the block on that side of them.
  BlockState vines(Side side) const;

 private:
  BlockPos to_world(BlockPos at) const { return origin_ + turned(at, turns_); }
  std::string_view compass_name(Side side) const;
  void paint_column(BlockPos from, int top, const Paint& paint) const;

  Canvas* canvas_;
  Area visible_;
  BlockPos origin_;
  int turns_;
  Dice dice_;
  Region region_;
};

/// Returns a slab, a stair or a trapdoor in the upper half of its block.
BlockState upper(BlockState block);
BlockState hanging(Block lamp);
BlockState lit(Block lamp, bool is_lit = true);

}  // namespace rampart::refuge::landgen
