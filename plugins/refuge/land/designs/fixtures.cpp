#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_water_tower(const Brush& brush) {
  brush.posts({-2, 1, -2}, {2, 11, 2}, spruce_fence);
  for (const int y : {4, 8}) brush.walls({-2, y, -2}, {2, y, 2}, spruce_fence);
  brush.fill({0, 1, 0}, {0, 11, 0}, iron_chain);
  brush.cylinder({0, 12, 0}, 3, 4, {white_terracotta, exposed_copper, terracotta});
  brush.ball({0, 16, 0}, {3, 1, 3}, {weathered_copper, oxidized_copper, exposed_copper}, 16);
  brush.set({0, 18, 0}, lightning_rod);
}

void draw_checkpoint(const Brush& brush) {
  draw_tent(brush.at({-3, 0, -2}), 2, {green_wool, green_terracotta, brown_wool});
  brush.stock({-4, 1, -3}, Stock::military);
  brush.fill_both({2, 1, 4}, {7, 1, 4}, {packed_mud, mud_bricks, packed_mud});
  brush.fill_both({3, 2, 4}, {6, 2, 4}, mud_brick_slab);
  brush.posts({3, 1, -3}, {6, 9, 0}, spruce_fence);
  brush.fill({3, 6, -3}, {6, 6, 0}, spruce_planks);
  brush.walls({3, 7, -3}, {6, 7, 0}, spruce_fence);
  brush.fill({2, 10, -4}, {7, 10, 1}, dark_oak_slab);
}

void draw_pond(const Brush& brush) {
  draw_water_hole(brush, 7, 5);
}

void draw_pylon(const Brush& brush) {
  draw_lattice(brush, 3, 25, andesite_wall, andesite_wall);
  for (const int y : {18, 23}) {
    const int arm = y == 18 ? 6 : 4;
    brush.fill({-arm, y, 0}, {arm, y, 0}, polished_andesite_slab);
    brush.fill({arm, y - 3, 0}, {arm, y - 1, 0}, iron_chain);
    brush.fill({-arm, y - brush.dice(y).between(3, 13), 0}, {-arm, y - 1, 0}, exposed_copper_chain);
  }
  brush.fill({-1, 25, -1}, {1, 25, 1}, polished_andesite_slab);
}

void draw_wind_turbine(const Brush& brush) {
  const Paint white{white_concrete, white_concrete, calcite};
  const BlockPos hub{0, 27, 2};
  brush.cylinder({}, 2, 2, old_concrete());
  brush.cylinder({0, 2, 0}, 1, 10, white);
  brush.fill({0, 12, 0}, {0, 26, 0}, white);
  brush.fill({0, 27, -2}, {0, 28, 1}, white);
  brush.line(hub, hub + BlockPos{3, 12, 0}, white);
  brush.line(hub, hub + BlockPos{-11, -3, 0}, white);
  const bool is_broken = brush.dice(0).chance(60);
  brush.line(hub, hub + (is_broken ? BlockPos{3, -3, 0} : BlockPos{9, -9, 0}), white);
  if (is_broken) brush.line({4, 1, -1}, {11, 1, 2}, smooth_quartz_slab);
  brush.set(hub, red_concrete);
}

void draw_street_lamp(const Brush& brush) {
  const bool is_whole = brush.dice(0).chance(75);
  brush.set({0, 1, 0}, polished_deepslate_wall);
  brush.fill({0, 2, 0}, {0, is_whole ? 6 : 3, 0}, iron_bars);
  if (!is_whole) return;
  brush.fill({0, 7, 0}, {0, 7, 1}, polished_deepslate_slab);
  if (brush.dice(1).chance(30)) brush.set({0, 6, 1}, hanging(soul_lantern));
}

}  // namespace

const Design water_tower{draw_water_tower, 3, 3};
const Design checkpoint{draw_checkpoint, 7, 4};
const Design pond{draw_pond, 7, 5, Cover::water};
const Design pylon{draw_pylon, 6, 3, Cover::ground};
const Design wind_turbine{draw_wind_turbine, 11, 2, Cover::ground};
const Design street_lamp{draw_street_lamp, 0, 1, Cover::ground};

}  // namespace rampart::refuge::landgen
