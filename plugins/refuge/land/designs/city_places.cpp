#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"
#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_plaza(const Brush& brush) {
  brush.fill({-18, 0, -18}, {18, 0, 18},
             Paint{smooth_stone, polished_andesite, mossy_stone_bricks}.sparse(90));
}

void draw_city_hall(const Brush& brush) {
  const Paint marble{smooth_quartz, calcite, diorite};
  const Brush hall = brush.at({0, 0, -7});
  draw_plaza(brush);
  draw_building(hall, {.half_width = 16,
                       .half_depth = 9,
                       .floors = 3,
                       .wall = {smooth_sandstone, cut_sandstone, sandstone},
                       .frame = marble,
                       .floor = {polished_diorite, polished_andesite, polished_diorite},
                       .windows = Building::Windows::tall,
                       .stock = Stock::shop,
                       .barrels = 3,
                       .hall = 7});
  hall.fill({-4, 4, -3}, {4, 10, 4}, air);
  hall.fill({0, 7, 0}, {0, 11, 0}, iron_chain);
  hall.set({0, 6, 0}, hanging(lantern));
  hall.fill({-1, 0, 1}, {1, 0, 9}, red_wool);
  hall.cylinder({0, 13, 0}, 7, 2, marble);
  draw_dome(hall.at({0, 14, 0}), 6, 5, {oxidized_copper, oxidized_cut_copper, weathered_copper},
            {oxidized_cut_copper, weathered_cut_copper, oxidized_cut_copper});
  hall.ball({5, 23, 3}, {3, 3, 3}, air);
  hall.fill({0, 26, 0}, {0, 29, 0}, diorite_wall);
  hall.set({0, 30, 0}, lightning_rod);

  for (const int x : {2, 5, 8}) brush.fill_both({x, 1, 7}, {x, 10, 7}, quartz_pillar);
  for (int rise = 0; rise < 5; ++rise) {
    brush.fill({2 * rise - 9, 11 + rise, 3}, {9 - 2 * rise, 11 + rise, 8}, marble);
  }
  brush.set({0, 13, 8}, gold_block);
  brush.fill({8, 4, 7}, {8, 8, 7}, air);
  brush.fill({9, 1, 10}, {13, 1, 10}, brush.lying(quartz_pillar, Side::right));
  draw_oak(brush.at({-14, 0, 13}));
  brush.fill_both({6, 1, 16}, {6, 9, 16}, iron_bars);
  brush.fill({7, 7, 16}, {9, 9, 16}, Paint{blue_wool}.sparse(80));
}

void draw_hospital(const Brush& brush) {
  const Building wards{.half_width = 16,
                       .half_depth = 8,
                       .floors = 7,
                       .wall = {white_concrete, calcite, diorite},
                       .frame = {prismarine_bricks, prismarine_bricks, prismarine},
                       .floor = {polished_diorite, smooth_quartz, smooth_stone},
                       .windows = Building::Windows::bands,
                       .pane = light_blue_stained_glass_pane,
                       .stock = Stock::medical,
                       .barrels = 5,
                       .hall = 6};
  const Brush block = brush.at({0, 0, -8});
  draw_plaza(brush);
  draw_building(block, wards);
  block.set({0, 4, 0}, sea_lantern);
  block.ball({16, 18, 7}, {4, 4, 4}, air);
  draw_red_cross(brush.at({0, 27, 1}), 4, 1);
  block.cylinder({8, 28, 0}, 6, 1, yellow_concrete);
  block.cylinder({8, 28, 0}, 5, 1, gray_concrete);
  block.at({8, 28, 0}).fill_both({2, 0, -2}, {2, 0, 2}, white_concrete);
  block.fill({6, 28, 0}, {10, 28, 0}, white_concrete);
  brush.fill({-7, 5, 1}, {7, 5, 9}, smooth_quartz_slab);
  brush.walls({-7, 5, 1}, {7, 5, 9}, red_concrete);
  brush.fill_both({7, 1, 9}, {7, 4, 9}, quartz_pillar);
  draw_truck(brush.at({11, 0, 14}), wards.wall, wards.wall);
  draw_red_cross(brush.at({8, 3, 16}), 1, 0);
  draw_tent(brush.at({-13, 0, 12}), 4, {white_wool, light_gray_wool, yellow_wool});
}

void draw_data_center(const Brush& brush) {
  const Paint black{polished_blackstone, deepslate_tiles, polished_deepslate};
  const Brush hall = brush.at({0, 0, -3});
  draw_plaza(brush);
  draw_building(hall, {.half_width = 16,
                       .half_depth = 12,
                       .floors = 4,
                       .wall = black,
                       .frame = polished_deepslate,
                       .floor = {smooth_stone, polished_andesite, smooth_stone},
                       .windows = Building::Windows::none,
                       .stairs = polished_deepslate_stairs,
                       .stock = Stock::lab,
                       .barrels = 3,
                       .hall = 16});
  for (const int x : {4, 9, 14}) {
    for (const int z : {-12, 12}) {
      hall.fill_both({x, 2, z}, {x, 15, z}, {cyan_stained_glass, sea_lantern, sea_lantern});
    }
  }
  for (const int z : {-8, 8}) hall.fill_both({16, 2, z}, {16, 15, z}, sea_lantern);
  for (int x = -12; x <= -3; x += 3) {
    hall.fill({x, 1, -7}, {x, 3, 6}, {black_concrete, observer, sea_lantern});
    hall.fill({x, 1, -1}, {x, 3, 0}, air);
  }
  hall.cylinder({8, 0, 1}, 3, 1, sea_lantern);
  hall.cylinder({8, 0, 1}, 2, 1, polished_deepslate);
  // The core has torn the wall open on its side.
  hall.ball({16, 1, 2}, {3, 5, 4}, air, 1);
  for (const int x : {-10, -3, 4}) {
    hall.cylinder({x, 17, 6}, 2, 3, old_concrete());
    hall.cylinder({x, 19, 6}, 1, 1, oxidized_copper_grate);
  }
  hall.fill({10, 17, -5}, {10, 22, -5}, polished_deepslate);
  draw_dish(hall.at({10, 23, -4}), 5);
  draw_lattice(hall.at({-7, 16, -4}), 2, 20, polished_deepslate_wall, polished_deepslate_wall);
  brush.fill_both({4, 1, 17}, {17, 2, 17}, Paint{iron_bars}.sparse(75));
}

}  // namespace

const Landmark city_hall{{draw_city_hall, 18, 18}, 31, {0, 1, -7}};
const Landmark hospital{{draw_hospital, 18, 18}, 33, {0, 1, -8}};
const Landmark data_center{{draw_data_center, 18, 18}, 37, {8, 1, -2}};

}  // namespace rampart::refuge::landgen
