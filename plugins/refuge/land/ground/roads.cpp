#include "plugins/refuge/land/ground/ground.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Returns what has broken through the asphalt, or drifted over it.
Block decay_of(Region region, Dice dice) {
  switch (region) {
    case Region::wastes:
      return dice.pick({sand, sand, sand, gravel});
    case Region::heights:
      return dice.pick({snow_block, snow_block, gravel});
    case Region::marsh:
      return dice.pick({moss_block, packed_mud, mossy_cobblestone});
    default:
      return dice.pick({grass_block, grass_block, coarse_dirt, gravel, mossy_cobblestone});
  }
}

Block paving_of(const Plan& plan, const Column& column, Dice dice) {
  const Road& road = *column.road;
  if (road.kind == Road::Kind::track) {
    return dice.pick({coarse_dirt, coarse_dirt, packed_mud, gravel});
  }
  const float wear = plan.dice[20].noise(point_at(column.x, column.z), 12);
  const bool is_edge = column.to_road > -0.7F && road.kind != Road::Kind::street;
  if (wear > 0.42F || std::abs(wear + 0.2F) < 0.016F || (is_edge && dice[0].chance(35))) {
    const bool is_burnt =
        plan.relief.distance_to_crater(point_at(column.x, column.z)) < crater_radius;
    return is_burnt ? blackstone : decay_of(column.region, dice[1]);
  }
  if (road.kind == Road::Kind::street && column.to_road > -2) {
    return dice.pick({smooth_stone, smooth_stone, polished_andesite, cracked_stone_bricks});
  }
  if (wear > 0.33F) return dice.pick({cobbled_deepslate, tuff, gravel});
  const float from_middle = column.to_road + road.half_width();
  const int along = floored(column.along_road);
  if (!column.is_crossing && dice[2].chance(85)) {
    const bool is_zebra = road.kind == Road::Kind::street && (along / 2 == 3 || along / 2 == 20);
    if (is_zebra && floored(from_middle) % 2 == 1) return light_gray_concrete;
    if (road.kind != Road::Kind::lane && !is_zebra && from_middle < 0.5F && along % 6 < 3) {
      return yellow_terracotta;
    }
  }
  return dice[3].chance(91) ? gray_concrete_powder : gray_concrete;
}

void draw_bridge(Canvas& canvas, const Plan& plan, const Column& column, Dice dice) {
  const BlockPos deck{column.x, column.deck, column.z}, rail_at = deck + BlockPos{0, 1, 0};
  const BlockPos foot{column.x, column.ground, column.z};
  const bool is_edge = column.to_road > -0.8F;
  const int along = floored(column.along_road);
  if (column.region == Region::marsh || column.road->kind == Road::Kind::track) {
    canvas.set(deck, dice.pick({spruce_planks, spruce_planks, spruce_planks, dark_oak_planks}));
    if (!is_edge || along % 5 != 0) return;
    canvas.fill_up(foot, deck.y, spruce_log);
    canvas.set(rail_at, spruce_fence);
    if (along % 35 == 0) canvas.set(rail_at + BlockPos{0, 1, 0}, lantern);
    return;
  }
  if (along % 9 == 0) canvas.fill_up(foot, deck.y, dice.pick({stone_bricks, mossy_stone_bricks}));
  canvas.set(deck, is_edge ? stone_bricks : paving_of(plan, column, dice));
  if (is_edge && plan.dice[21][along / 3].chance(75)) canvas.set(rail_at, stone_brick_wall);
}

}  // namespace

void draw_road(Canvas& canvas, const Plan& plan, const Column& column) {
  if (!column.is_road()) return;
  const Dice dice = plan.dice[22].at(column.x, 0, column.z);
  if (column.deck > column.ground) {
    draw_bridge(canvas, plan, column, dice);
  } else {
    canvas.set({column.x, column.ground, column.z}, paving_of(plan, column, dice));
  }
}

}  // namespace rampart::refuge::landgen
