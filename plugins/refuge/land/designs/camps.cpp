#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"
#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Returns a house of the region that somebody keeps in repair.
Building home_of(const Brush& brush) {
  Building home = house_of_region(brush);
  home.stock = Stock::camp;
  home.barrels = 2;
  home.is_abandoned = false;
  return home;
}

void draw_farm(const Brush& brush) {
  Building home = home_of(brush);
  home.half_width = 5;
  home.floors = 2;
  draw_building(brush.at({-6, 0, -5}), home);
  brush.walls({3, 1, -9}, {13, 1, 3}, oak_fence);
  brush.set({8, 1, 3}, air);
  brush.fill({4, 0, -8}, {12, 0, 2}, BlockState{farmland}.with("moisture", "7"));
  brush.fill({8, 0, -8}, {8, 0, 1}, water);
  brush.fill({4, 1, -8}, {7, 1, 2}, Paint{BlockState{wheat}.with("age", "5")}.sparse(85));
  brush.fill({9, 1, -8}, {12, 1, 2}, Paint{BlockState{potatoes}.with("age", "4")}.sparse(70));
  brush.fill({11, 1, -4}, {11, 2, -4}, oak_fence);
  brush.set({11, 3, -4}, brush.facing(jack_o_lantern, Side::front));
  brush.fill({-12, 1, 3}, {-11, 1, 5}, hay_block);
  brush.set({-12, 2, 4}, hay_block);
  brush.fill({-7, 0, 0}, {-5, 0, 10}, {packed_mud, packed_mud, gravel});
  draw_fireplace(brush.at({0, 0, 7}));
  for (const BlockPos at : {BlockPos{-8, 0, 2}, {5, 0, 8}}) draw_lamp_post(brush.at(at));
}

void draw_garage(const Brush& brush) {
  brush.fill({-13, 0, -10}, {13, 0, 10}, old_asphalt().sparse(80));
  Building shed = home_of(brush);
  shed.half_width = 7;
  shed.half_depth = 5;
  shed.wall = {bricks, granite, exposed_copper};
  shed.frame = yellow_terracotta;
  shed.floor = smooth_stone;
  shed.roof.reset();
  shed.hall = 7;
  draw_building(brush.at({-4, 0, -4}), shed);
  brush.fill({-8, 1, 1}, {0, 3, 1}, air);
  brush.fill({-9, 5, -7}, {-3, 5, -5}, daylight_detector);
  brush.fill({-6, 1, -8}, {-3, 1, -8}, {anvil, smithing_table, cauldron});
  for (const int z : {-7, -2}) draw_car(brush.at({9, 0, z}));
  draw_car(brush.at({9, 2, -7}, 2));
  brush.fill({6, 1, 3}, {6, 7, 3}, yellow_terracotta);
  brush.fill({6, 8, 3}, {11, 8, 3}, yellow_terracotta);
  brush.fill({11, 5, 3}, {11, 7, 3}, iron_chain);
  brush.set({11, 4, 3}, iron_block);
  brush.fill({-12, 1, 4}, {-11, 2, 5}, black_concrete);
  draw_fireplace(brush.at({3, 0, 7}));
  for (const BlockPos at : {BlockPos{-9, 0, 3}, {1, 0, 3}}) draw_lamp_post(brush.at(at));
}

void draw_subway(const Brush& brush) {
  constexpr int floor = -6;
  brush.fill({-18, 0, -18}, {18, 0, 18}, Paint{smooth_stone, andesite, moss_block}.sparse(85));
  brush.fill({-14, floor, -12}, {14, -1, 3}, {white_terracotta, calcite, mossy_stone_bricks});
  brush.walls({-14, floor + 3, -12}, {14, floor + 3, 3}, green_terracotta);
  brush.fill({-13, floor, -11}, {13, floor, 2}, polished_andesite);
  brush.fill({-13, floor + 1, -11}, {13, -2, 2}, air);
  brush.fill({-13, floor, -6}, {13, floor, -6}, yellow_terracotta);
  brush.fill({-13, floor, -11}, {13, floor, -7}, gravel);
  brush.fill({-11, floor + 1, -11}, {6, floor + 4, -8}, light_gray_concrete);
  brush.fill({-11, floor + 1, -8}, {6, floor + 1, -8}, red_concrete);
  brush.fill({-10, floor + 1, -10}, {5, floor + 3, -9}, air);
  for (int x = -10; x < 5; x += 3) brush.fill({x, floor + 3, -8}, {x + 1, floor + 3, -8}, glass);
  brush.fill({-1, floor + 1, -8}, {0, floor + 3, -8}, air);
  brush.fill({3, floor + 1, -10}, {5, floor + 1, -10}, red_wool);
  brush.set({-9, floor + 1, -10}, lantern);
  for (const int x : {4, 10}) {
    brush.fill_both({x, floor + 1, -3}, {x, -2, -3}, green_terracotta);
    brush.fill_both({x, -2, -2}, {x, -2, -2}, hanging(lantern));
  }
  draw_fireplace(brush.at({7, floor, 0}));
  brush.stock({-7, floor + 1, 2}, Stock::camp);
  brush.stock({-8, floor + 1, 2}, Stock::camp);

  for (int step = 1; step <= -floor; ++step) {
    const int y = floor + step, z = 2 + step;
    brush.fill({-3, floor, z}, {3, 0, z}, old_masonry());
    brush.fill({-2, y, z}, {2, y, z}, brush.facing(stone_brick_stairs, Side::front));
    brush.fill({-2, y + 1, z}, {2, 1, z}, air);
  }
  brush.fill_both({3, 1, 2}, {3, 1, 8}, oxidized_copper_bars);
  brush.fill({-3, 1, 2}, {3, 1, 2}, oxidized_copper_bars);
  brush.posts({-3, 1, 2}, {3, 4, 9}, oxidized_cut_copper);
  brush.fill({-4, 5, 1}, {4, 5, 10}, oxidized_cut_copper_slab);
  brush.fill_both({2, 4, 9}, {2, 4, 9}, hanging(lantern));
  brush.fill({-3, 5, 9}, {3, 11, 9}, blue_concrete);
  brush.fill_both({2, 6, 9}, {2, 10, 9}, sea_lantern);
  brush.fill_both({1, 9, 9}, {1, 9, 9}, sea_lantern);
  brush.set({0, 8, 9}, sea_lantern);
  for (const BlockPos at : {BlockPos{-13, 0, 12}, {13, 0, 11}, {8, 0, -14}}) draw_oak(brush.at(at));
}

void draw_stilt_house(const Brush& brush) {
  constexpr int deck = 4;
  draw_water_hole(brush.at({0, 0, -3}), 11, 8);
  brush.fill({-7, deck, -9}, {7, deck, 4}, {spruce_planks, spruce_planks, dark_oak_planks});
  brush.walls({-7, deck + 1, -9}, {7, deck + 1, 4}, spruce_fence);
  for (const int x : {3, 7}) brush.posts({-x, -1, -9}, {x, deck + 1, 4}, mangrove_log);
  brush.posts({-7, deck + 2, -9}, {7, deck + 2, 4}, lantern);
  draw_building(brush.at({0, deck, -4}), home_of(brush));
  brush.fill({-1, deck + 1, 4}, {1, deck + 1, 4}, air);
  for (int x = -1; x <= 1; ++x) {
    brush.line({x, deck, 5}, {x, 1, 8}, brush.facing(spruce_stairs, Side::back));
  }
  brush.set({5, deck + 1, 2}, campfire);
  brush.fill({-6, deck + 1, 2}, {-5, deck + 1, 2}, dried_kelp_block);
  for (const int x : {-3, 3}) draw_lamp_post(brush.at({x, 0, 9}));
}

void draw_trailer(const Brush& brush, Block stripe) {
  brush.fill({-4, 1, -2}, {4, 4, 2}, {white_concrete, white_terracotta, calcite});
  brush.walls({-4, 2, -2}, {4, 2, 2}, stripe);
  brush.fill_both({2, 3, -2}, {3, 3, 2}, glass);
  brush.posts({-2, 1, -2}, {2, 1, 2}, black_concrete);
  brush.fill({-3, 1, -1}, {3, 3, 1}, air);
  brush.fill({0, 1, 2}, {0, 2, 2}, air);
  brush.fill({-3, 5, -1}, {1, 5, 1}, daylight_detector);
  brush.set({3, 1, 0}, lantern);
  brush.stock({-3, 1, 0}, Stock::camp);
}

void draw_caravan(const Brush& brush) {
  draw_trailer(brush.at({0, 0, -8}), cyan_terracotta);
  draw_trailer(brush.at({-10, 0, 1}, 3), orange_terracotta);
  draw_truck(brush.at({11, 0, 0}, 1), red_terracotta, {orange_wool, yellow_wool, brown_wool});
  for (int x = -4; x <= 4; ++x) {
    brush.fill({x, 4, -5}, {x, 4, -1}, x % 2 == 0 ? orange_wool : white_wool);
  }
  brush.fill_both({4, 1, -1}, {4, 3, -1}, acacia_fence);
  brush.fill_both({2, 3, -1}, {2, 3, -1}, hanging(lantern));
  brush.fill({-2, 0, -5}, {2, 0, -2}, {red_wool, red_wool, purple_wool});
  draw_fireplace(brush.at({0, 0, 5}));
  for (const int x : {-6, 6}) draw_lamp_post(brush.at({x, 0, 9}));
}

void draw_cabin(const Brush& brush) {
  Building home = home_of(brush);
  home.half_width = 5;
  home.wall = stripped_spruce_wood;
  draw_building(brush.at({0, 0, -4}), home);
  brush.fill({6, 1, -5}, {7, 10, -4}, {cobblestone, stone_bricks, andesite});
  brush.set({6, 11, -4}, campfire);
  brush.fill({-4, 0, 1}, {4, 0, 4}, spruce_planks);
  brush.fill({-9, 1, -5}, {-7, 2, -2}, brush.lying(spruce_log, Side::front));
  draw_fireplace(brush.at({6, 0, 7}));
  draw_spruce(brush.at({-8, 0, 6}));
  for (const int x : {-4, 4}) draw_lamp_post(brush.at({x, 0, 4}));
}

}  // namespace

const Landmark& landmark_of(Camp camp) {
  static constexpr std::array<Landmark, camp_names.size()> camps{{
      {{draw_farm, 13, 10}, 15, {-6, 1, 3}},
      {{draw_garage, 13, 10}, 10, {-4, 1, -2}},
      {{draw_subway, 18, 18}, 13, {0, -5, -3}},
      {{draw_stilt_house, 11, 11}, 15, {-3, 5, 1}},
      {{draw_caravan, 13, 10}, 7, {0, 1, -3}},
      {{draw_cabin, 11, 10}, 17, {-2, 1, 2}},
  }};
  return camps.at(static_cast<std::size_t>(camp));
}

}  // namespace rampart::refuge::landgen
