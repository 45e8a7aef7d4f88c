#include "plugins/refuge/land/drawing/brush.hpp"

namespace rampart::refuge::landgen {

Brush::Brush(Canvas& canvas, const Area& limits, BlockPos origin, int turns, Dice dice,
             Region region)
    : canvas_(&canvas),
      visible_(limits.within(canvas.area())),
      origin_(origin),
      turns_(turns),
      dice_(dice),
      region_(region) {}

Brush Brush::at(BlockPos origin, int turns) const {
  const Dice dice = dice_.at(origin.x, origin.y, origin.z);
  return {*canvas_, visible_, to_world(origin), turns_ + turns, dice, region_};
}

void Brush::paint_column(BlockPos from, int top, const Paint& paint) const {
  const auto& [common, some, rare] = paint.blocks;
  if (paint.cover == 100 && common == some && common == rare) {
    canvas_->fill_up(from, top, common);
    return;
  }
  const Dice own = dice_[paint.cover];
  for (BlockPos at = from; at.y <= top; ++at.y) {
    const Dice single = own.at(at.x, at.y, at.z);
    if (!single.chance(paint.cover)) continue;
    // Most blocks follow their neighbours, so that stains come in patches.
    const bool follows = (single.seed & 3) != 0;
    const int roll = (follows ? own.at(at.x >> 1, at.y >> 1, at.z >> 1) : single)[0].between(0, 99);
    canvas_->set(at, roll < 64 ? common : roll < 89 ? some : rare);
  }
}

void Brush::set(BlockPos at, const Paint& paint) const {
  const BlockPos world = to_world(at);
  if (visible_.contains(world.x, world.z)) paint_column(world, world.y, paint);
}

void Brush::fill(BlockPos corner, BlockPos opposite, const Paint& paint) const {
  const BlockPos a = to_world(corner), b = to_world(opposite);
  Area::between(a, b).within(visible_).for_each(
      [&](int x, int z) { paint_column({x, std::min(a.y, b.y), z}, std::max(a.y, b.y), paint); });
}

void Brush::fill_both(BlockPos corner, BlockPos opposite, const Paint& paint) const {
  fill(corner, opposite, paint);
  fill({-corner.x, corner.y, corner.z}, {-opposite.x, opposite.y, opposite.z}, paint);
}

void Brush::walls(BlockPos low, BlockPos high, const Paint& paint) const {
  for (const int x : {low.x, high.x}) fill({x, low.y, low.z}, {x, high.y, high.z}, paint);
  for (const int z : {low.z, high.z}) fill({low.x, low.y, z}, {high.x, high.y, z}, paint);
}

void Brush::posts(BlockPos low, BlockPos high, const Paint& paint) const {
  for (const int x : {low.x, high.x}) {
    for (const int z : {low.z, high.z}) fill({x, low.y, z}, {x, high.y, z}, paint);
  }
}

void Brush::line(BlockPos from, BlockPos to, const Paint& paint) const {
  const BlockPos way{to.x - from.x, to.y - from.y, to.z - from.z};
  const int steps = std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z), 1});
  for (int step = 0; step <= steps; ++step) {
    const auto part = [&](int whole) { return divided_down(2 * whole * step + steps, 2 * steps); };
    set(from + BlockPos{part(way.x), part(way.y), part(way.z)}, paint);
  }
}

void Brush::columns(BlockPos corner, BlockPos opposite,
                    const std::function<void(int, int)>& visit) const {
  Area::between(to_world(corner), to_world(opposite)).within(visible_).for_each([&](int x, int z) {
    const BlockPos own = turned({x - origin_.x, 0, z - origin_.z}, -turns_);
    visit(own.x, own.z);
  });
}

void Brush::cylinder(BlockPos middle, int radius, int height, const Paint& paint) const {
  columns(middle + BlockPos{-radius, 0, -radius}, middle + BlockPos{radius, 0, radius},
          [&](int x, int z) {
            const int dx = x - middle.x, dz = z - middle.z;
            if (dx * dx + dz * dz > radius * (radius + 1)) return;
            fill({x, middle.y, z}, {x, middle.y + height - 1, z}, paint);
          });
}

void Brush::ball(BlockPos middle, BlockPos radii, const Paint& paint, int lowest) const {
  columns(middle + BlockPos{-radii.x, 0, -radii.z}, middle + radii, [&](int x, int z) {
    const Point out{(x - middle.x) / (radii.x + 0.5F), (z - middle.z) / (radii.z + 0.5F)};
    if (dot(out, out) > 1) return;
    const int half = floored((radii.y + 0.5F) * std::sqrt(1 - dot(out, out)));
    if (middle.y + half < lowest) return;
    fill({x, std::max(middle.y - half, lowest), z}, {x, middle.y + half, z}, paint);
  });
}

void Brush::strew(BlockPos corner, BlockPos opposite, const Paint& paint) const {
  const BlockPos a = to_world(corner), b = to_world(opposite);
  Area::between(a, b).within(visible_).for_each([&](int x, int z) {
    for (int y = b.y; y >= a.y; --y) {
      if (canvas_->is_empty({x, y, z}) && is_opaque(canvas_->at({x, y - 1, z}))) {
        paint_column({x, y, z}, y, paint);
      }
    }
  });
}

void Brush::stock(BlockPos at, Stock stock) const {
  const BlockPos world = to_world(at);
  if (visible_.contains(world.x, world.z)) canvas_->set_barrel(world, stock);
}

float Brush::noise(int x, int z, float wavelength) const {
  return dice_.noise(point_at(x, z), wavelength);
}

std::string_view Brush::compass_name(Side side) const {
  static constexpr std::array<std::string_view, 4> names{"south", "west", "north", "east"};
  return names[(static_cast<int>(side) + turns_) & 3];
}

BlockState Brush::facing(BlockState block, Side side) const {
  return block.with("facing", compass_name(side));
}

BlockState Brush::lying(BlockState block, Side side) const {
  return block.with("axis", ((static_cast<int>(side) + turns_) & 1) == 0 ? "z" : "x");
}

BlockState Brush::vines(Side side) const {
  return BlockState{vine}.with(compass_name(side), "true");
}

BlockState upper(BlockState block) {
  return block.with(block.get("half").empty() ? "type" : "half", "top");
}

BlockState hanging(Block lamp) {
  return BlockState{lamp}.with("hanging", "true");
}

BlockState lit(Block lamp, bool is_lit) {
  return BlockState{lamp}.with("lit", is_lit ? "true" : "false");
}

}  // namespace rampart::refuge::landgen
