#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"
#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {
namespace {

/// The sleeper's head is at the origin, and their feet are to the right.
void draw_sleep_pod(const Brush& brush, bool is_open) {
  brush.fill({0, 1, 0}, {0, 3, 0}, quartz_pillar);
  brush.set({0, 2, 0}, sea_lantern);
  brush.fill({1, 1, 0}, {2, 1, 0}, is_open ? smooth_quartz_slab : smooth_quartz);
  if (!is_open) brush.fill({1, 2, 0}, {2, 2, 0}, light_blue_stained_glass);
}

void draw_shelter(const Brush& brush) {
  brush.ball({0, 0, -6}, {12, 8, 9}, grass_block, 1);
  brush.ball({0, -1, -6}, {12, 8, 9}, dirt, 1);
  brush.fill({-6, 0, -11}, {6, 5, 2}, old_concrete());
  brush.fill({-5, 0, -10}, {5, 0, 2}, {polished_deepslate, deepslate_tiles, polished_deepslate});
  brush.fill({-5, 1, -10}, {5, 4, 0}, air);
  for (const int z : {-9, -7, -5}) {
    draw_sleep_pod(brush.at({-5, 0, z}), z != -9);
    draw_sleep_pod(brush.at({5, 0, z}, 2), z != -7);
  }
  for (const int z : {-8, -5, -2}) brush.set({0, 5, z}, sea_lantern);
  brush.fill({-1, 1, -10}, {1, 2, -10}, brush.facing(observer, Side::front));
  brush.stock({4, 1, -1}, Stock::shelter);

  brush.fill({-5, 1, 2}, {5, 6, 3}, old_concrete());
  for (int x = -4; x <= 4; ++x) brush.set({x, 5, 3}, x % 2 == 0 ? yellow_concrete : black_concrete);
  brush.fill({-3, 1, 1}, {3, 4, 3}, air);
  for (const Side side : {Side::left, Side::right}) {
    const int x = side == Side::left ? -3 : 3;
    brush.fill({x, 1, 1}, {x, 4, 3}, Paint{brush.vines(side)}.sparse(55));
  }
  for (int step = 0; step < 4; ++step) {
    brush.fill_both({5, 1, 4 + step}, {5, 4 - step, 4 + step}, old_concrete());
  }
  brush.fill({-3, 0, 3}, {3, 0, 15}, {andesite, gravel, mossy_stone_bricks});
  brush.fill({-4, 7, -6}, {-4, 13, -6}, iron_bars);
  brush.set({-4, 14, -6}, end_rod);
  brush.fill({3, 8, -7}, {4, 9, -6}, polished_deepslate);

  draw_water_hole(brush.at({-12, 0, 10}), 5, 4);
  draw_oak(brush.at({13, 0, 9}));
  draw_birch(brush.at({14, 0, 1}));
  draw_oak(brush.at({-14, 0, 1}, 1));
  draw_shrub(brush.at({6, 6, -8}));
}

void draw_radio_mast(const Brush& brush) {
  brush.cylinder({}, 8, 1, old_concrete().sparse(85));
  draw_lattice(brush, 6, 50, red_concrete, white_concrete);
  brush.fill({-2, 35, -2}, {2, 35, 2}, smooth_stone_slab);
  brush.fill({-1, 50, -1}, {1, 50, 1}, red_concrete);
  brush.fill({0, 51, 0}, {0, 57, 0}, diorite_wall);
  brush.set({0, 58, 0}, shroomlight);
  draw_dish(brush.at({0, 27, 4}), 3);
  draw_dish(brush.at({3, 40, 0}, 3), 2);
  brush.fill({0, 2, -1}, {0, 34, -1}, copper_chain);
  brush.fill({-1, 1, -1}, {1, 1, -1}, observer);
  draw_building(brush.at({-13, 0, -3}), {.wall = old_concrete(),
                                         .frame = old_masonry(),
                                         .floor = smooth_stone,
                                         .stock = Stock::workshop});
  draw_car(brush.at({13, 0, 3}, 1));
}

void draw_tank(const Brush& brush, const Paint& armour) {
  for (const int z : {-2, 2}) brush.fill({-4, 1, z}, {4, 1, z}, {blackstone, coal_block, basalt});
  brush.fill({-4, 2, -2}, {3, 2, 2}, armour);
  brush.fill({-3, 1, -1}, {3, 1, 1}, armour);
  brush.ball({-1, 3, 0}, {2, 1, 1}, armour, 3);
  brush.fill({1, 4, 0}, {7, 4, 0}, mossy_cobblestone_wall);
  brush.set({-1, 5, 0}, iron_trapdoor);
}

void draw_convoy(const Brush& brush) {
  const Paint olive{green_terracotta, green_concrete, exposed_copper};
  const Paint tarpaulin{green_wool, green_terracotta, brown_wool};
  brush.ball({}, {27, 0, 12}, Paint{packed_mud, gravel, coarse_dirt}.sparse(92));
  brush.fill({-27, 0, 4}, {27, 0, 12}, old_asphalt());
  for (const BlockPos at : {BlockPos{-20, 0, 9}, BlockPos{-5, 0, 7}}) {
    draw_truck(brush.at(at), olive, tarpaulin);
    brush.stock(at + truck_load, Stock::military);
  }
  draw_tank(brush.at({12, 0, 8}), olive);
  draw_truck(brush.at({-18, 0, -4}, 1), {blackstone, coal_block, basalt}, rust().sparse(60));
  brush.set({-18, 1, -1}, BlockState{campfire}.with("signal_fire", "true"));
  fallen_walker.draw(brush.at({18, 0, -5}, 2));
  draw_tent(brush.at({-8, 0, -8}), 3, tarpaulin);

  brush.fill({-2, 1, -10}, {5, 2, -10}, {packed_mud, mud_bricks, packed_mud});
  brush.fill({0, 1, -6}, {2, 1, -6}, observer);
  brush.fill({2, 2, -6}, {2, 13, -6}, iron_bars);
  brush.fill({3, 11, -6}, {6, 13, -6}, Paint{red_wool}.sparse(85));
  brush.set({0, 2, -6}, lantern);
}

void draw_clinic(const Brush& brush) {
  const Paint white{white_concrete, calcite, diorite};
  const Brush hall = brush.at({0, 0, -4});
  brush.fill({-16, 0, 4}, {16, 0, 12}, old_asphalt().sparse(75));
  draw_building(hall, {.half_width = 10,
                       .half_depth = 7,
                       .floors = 2,
                       .wall = white,
                       .frame = prismarine_bricks,
                       .floor = {polished_diorite, smooth_quartz, polished_diorite},
                       .windows = Building::Windows::bands,
                       .stock = Stock::medical,
                       .barrels = 3,
                       .hall = 5});
  hall.set({0, 4, 0}, sea_lantern);
  draw_red_cross(brush.at({0, 12, 3}), 3, 1);
  brush.fill({-4, 4, 4}, {4, 4, 8}, smooth_quartz_slab);
  brush.fill_both({4, 1, 8}, {4, 3, 8}, diorite_wall);
  draw_truck(brush.at({14, 0, 4}, 1), white, white);
  draw_red_cross(brush.at({12, 3, 1}, 1), 1, 0);
  draw_tent(brush.at({-12, 0, 9}), 2, {white_wool, white_wool, light_gray_wool});
}

}  // namespace

const Landmark cold_sleep_shelter{{draw_shelter, 18, 15}, 16, {0, 1, 1}, Side::back};
const Landmark radio_mast{{draw_radio_mast, 18, 9}, 59, {0, 1, 0}};
const Landmark convoy{{draw_convoy, 27, 12}, 14, {1, 1, -5}};
const Landmark clinic{{draw_clinic, 16, 12}, 17, {0, 1, -5}};

}  // namespace rampart::refuge::landgen
