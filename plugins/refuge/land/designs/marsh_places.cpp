#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"
#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_pump_station(const Brush& brush) {
  const Paint pipe{weathered_copper, oxidized_copper, exposed_copper};
  const Brush hall = brush.at({-8, 0, -3});
  brush.fill({-20, 0, -13}, {20, 0, 13}, old_concrete().sparse(65));
  draw_building(hall, {.half_width = 10,
                       .half_depth = 7,
                       .floors = 2,
                       .wall = {bricks, granite, mossy_cobblestone},
                       .frame = old_masonry(),
                       .floor = {polished_andesite, stone_bricks, mossy_stone_bricks},
                       .windows = Building::Windows::tall,
                       .roof = oxidized_cut_copper_stairs,
                       .stock = Stock::workshop,
                       .barrels = 2,
                       .hall = 10});
  for (const int x : {-5, 5}) {
    hall.cylinder({x, 1, -2}, 1, 3, pipe);
    hall.set({x, 2, -1}, lit(oxidized_copper_bulb));
  }
  hall.set({0, 3, 1}, hanging(lantern));
  brush.cylinder({-17, 1, -12}, 2, 12, {bricks, granite, bricks});
  brush.cylinder({-17, 13, -12}, 1, 17, {bricks, granite, bricks});
  brush.cylinder({-17, 27, -12}, 1, 1, white_concrete);

  brush.cylinder({13, 1, -7}, 6, 11, {clay, light_gray_concrete, exposed_copper});
  brush.cylinder({13, 8, -7}, 6, 1, white_concrete);
  brush.ball({13, 12, -7}, {6, 2, 6}, pipe, 12);
  brush.fill({3, 6, -7}, {7, 7, -6}, pipe);
  brush.cylinder({13, 0, 7}, 6, 2, old_masonry());
  brush.cylinder({13, 1, 7}, 5, 1, water);
  brush.fill({7, 2, 7}, {19, 2, 7}, iron_trapdoor);
  brush.fill({3, 5, 2}, {10, 6, 3}, pipe);
  brush.fill({9, 1, 2}, {10, 4, 3}, pipe);
}

/// Draws the fuselage between two places along its length, with its axis at the origin's height.
void draw_fuselage(const Brush& brush, int from, int to, const auto& radius_at) {
  const Paint skin{white_concrete, white_concrete, light_gray_concrete};
  brush.columns({from, 0, -4}, {to, 0, 4}, [&](int x, int z) {
    const float radius = radius_at(x);
    for (int y = -2; y <= 4; ++y) {
      const float out = length(point_at(y, z));
      const bool is_torn = std::abs(x) < 9 && 5 + 7 * brush.noise(y * 3, z * 3, 7) > std::abs(x);
      if (out > radius || (is_torn && y > -2)) continue;
      if (y == -2) {
        brush.set({x, y, z}, z == 0 ? blue_wool : gray_concrete);
      } else if (out > radius - 1.2F) {
        const bool is_window = y == 1 && (x % 2 == 0 || x > 25);
        brush.set({x, y, z}, is_window ? black_stained_glass : y == 0 ? blue_concrete : skin);
      } else if (y == -1 && x % 2 == 0 && z != 0 && radius > 4) {
        brush.set({x, y, z}, brush.facing(warped_stairs, Side::left));
      }
    }
  });
}

void draw_jet_engine(const Brush& brush) {
  brush.fill({-2, -1, -1}, {2, 1, 1}, {light_gray_concrete, iron_block, blue_concrete});
  brush.set({2, 0, 0}, coal_block);
}

void draw_airliner(const Brush& brush) {
  const Paint wing{white_concrete, light_gray_concrete, smooth_stone};
  brush.ball({}, {32, 0, 8}, Paint{mud, coarse_dirt, blackstone}.sparse(80));
  // The left wing still rises from the hull, and the right one lies torn off.
  brush.columns({-4, 0, -22}, {16, 0, 22}, [&](int x, int z) {
    const int out = std::abs(z), leading = 16 - out * 2 / 3, trailing = 6 - out * 2 / 5;
    if (out < 4 || x > leading || x < trailing || (z > 5 && z < 10)) return;
    brush.set({x, z < 0 ? 1 + out / 4 : 1, z}, out > 20 ? blue_concrete : wing);
  });
  draw_jet_engine(brush.at({11, 2, -11}));
  draw_jet_engine(brush.at({-9, 2, 13}, 1));
  brush.set({-9, 1, 16}, BlockState{campfire}.with("signal_fire", "true"));
  draw_fuselage(brush.at({0, 2, 0}), 4, 31,
                [](int x) { return 4.4F - 3.4F * ramp(static_cast<float>(x), 21, 33); });
  const Brush tail = brush.at({0, 2, -3});
  draw_fuselage(tail, -31, -4,
                [](int x) { return 4.4F - 3 * ramp(static_cast<float>(x), -18, -34); });
  for (int rise = 0; rise < 12; ++rise) {
    tail.fill({-29 - rise / 4, 2 + rise, 0}, {-20 - rise * 3 / 4, 2 + rise, 0},
              rise == 6 || rise == 7 ? orange_concrete : blue_concrete);
  }
  for (int out = 2; out < 9; ++out) {
    for (const int z : {-out, out})
      tail.fill({-28 - out / 3, 1, z}, {-23 - out * 3 / 4, 1, z}, wing);
  }
  brush.strew({-16, 1, 5}, {-3, 1, 20}, Paint{brown_wool, iron_trapdoor, red_wool}.sparse(4));
  brush.stock({23, 1, 0}, Stock::wreck);
  brush.stock({-19, 1, -3}, Stock::medical);
  brush.set({-1, 1, 0}, orange_concrete);
  brush.set({-1, 2, 0}, end_rod);
}

void draw_specimen_tank(const Brush& brush) {
  brush.cylinder({0, 1, 0}, 1, 6, polished_deepslate);
  brush.cylinder({0, 2, 0}, 1, 4, lime_stained_glass);
  brush.fill({0, 2, 0}, {0, 5, 0}, {verdant_froglight, slime_block, sculk});
}

void draw_biolab(const Brush& brush) {
  const Paint white{white_concrete, quartz_block, calcite};
  const Brush dome = brush.at({7, 0, 0});
  draw_dome(dome, 12, 3, Paint{lime_stained_glass, green_stained_glass, glass}.sparse(92), white);
  dome.cylinder({}, 11, 1, {polished_diorite, smooth_stone, moss_block});
  dome.ball({9, 0, 0}, {4, 0, 6}, {sculk, sculk, moss_block});
  dome.ball({12, 2, 0}, {3, 6, 4}, air, 1);
  for (const BlockPos at : {BlockPos{-6, 0, 6}, {6, 0, 6}, {-6, 0, -6}, {6, 0, -6}}) {
    draw_specimen_tank(dome.at(at));
  }
  // What was grown here has gone through the roof.
  dome.cylinder({0, 1, -7}, 1, 19, {mangrove_wood, sculk, muddy_mangrove_roots});
  dome.ball({0, 20, -6}, {6, 2, 6}, {warped_wart_block, warped_wart_block, shroomlight}, 20);

  draw_building(brush.at({-13, 0, -7}), {.half_width = 6,
                                         .half_depth = 6,
                                         .floors = 3,
                                         .wall = white,
                                         .frame = green_terracotta,
                                         .floor = polished_diorite,
                                         .windows = Building::Windows::bands,
                                         .pane = lime_stained_glass_pane,
                                         .stock = Stock::lab,
                                         .barrels = 3});
  draw_dome(brush.at({-14, 0, 9}, 3), 5, 2, Paint{glass}.sparse(85), white);
  draw_shrub(brush.at({-15, 0, 9}));
  brush.fill({5, 0, 12}, {9, 0, 15}, old_concrete());
}

}  // namespace

const Landmark pump_station{{draw_pump_station, 20, 14}, 30, {-8, 1, -4}};
const Landmark airliner{{draw_airliner, 32, 22}, 16, {0, 1, 0}};
const Landmark biolab{{draw_biolab, 20, 15}, 23, {10, 1, 0}};

}  // namespace rampart::refuge::landgen
