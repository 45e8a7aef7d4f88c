#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_axle(const Brush& brush, int x, int half_track) {
  for (const int z : {-half_track, half_track}) brush.set({x, 1, z}, black_concrete);
}

void draw_looted_car(const Brush& brush) {
  draw_car(brush);
  brush.stock({-3, 1, 0}, Stock::wreck);
}

void draw_freight_truck(const Brush& brush) {
  const Block cab = brush.dice(0).pick({red_terracotta, blue_terracotta, white_terracotta});
  const Block box = brush.dice(1).pick({light_gray_concrete, cyan_terracotta, orange_terracotta});
  draw_truck(brush, cab, {box, box, exposed_copper});
  brush.stock(truck_load, brush.dice(2).pick({Stock::wreck, Stock::shop, Stock::workshop}));
}

void draw_bus(const Brush& brush) {
  const Block colour =
      brush.dice(0).pick({yellow_terracotta, light_blue_terracotta, red_terracotta});
  const Paint body{colour, colour, exposed_copper};
  brush.walls({-6, 1, -2}, {6, 2, 2}, body);
  brush.fill({-5, 1, -1}, {5, 1, 1}, polished_deepslate);
  brush.walls({-6, 3, -2}, {6, 3, 2}, Paint{gray_stained_glass}.sparse(60));
  for (const int x : {-6, -2, 2}) brush.posts({x, 3, -2}, {x + 3, 3, 2}, body);
  brush.walls({-6, 4, -2}, {6, 4, 2}, smooth_stone_slab);
  brush.fill({-5, 4, -1}, {5, 4, 1}, upper(smooth_stone_slab));
  for (int x = -4; x <= 2; x += 2) {
    brush.posts({x, 2, -1}, {x, 2, 1}, brush.facing(dark_oak_stairs, Side::left));
  }
  for (const int x : {-4, 3}) draw_axle(brush, x, 2);
  brush.fill({4, 2, 2}, {4, 4, 2}, air);
  brush.set({4, 1, 2}, polished_deepslate_slab);
  brush.stock({-5, 2, 0}, Stock::wreck);
}

/// It has ploughed into the ground with one rotor, and holds up the others.
void draw_drone(const Brush& brush) {
  brush.ball({}, {4, 0, 3}, Paint{coarse_dirt, blackstone, gravel}.sparse(70));
  for (const int x : {-3, 3}) {
    for (const int z : {-3, 3}) {
      const int y = x < 0 ? 1 : 4;
      brush.line({0, 2, 0}, {x, y, z}, polished_deepslate);
      brush.fill({x - 1, y + 1, z}, {x + 1, y + 1, z}, iron_trapdoor);
      brush.fill({x, y + 1, z - 1}, {x, y + 1, z + 1}, iron_trapdoor);
    }
  }
  brush.ball({0, 2, 0}, {2, 1, 1}, {white_concrete, light_gray_concrete, iron_block});
  brush.set({0, 2, 1}, redstone_block);
  brush.set({1, 4, 0}, lightning_rod);
  brush.stock({0, 1, 2}, brush.dice(0).pick({Stock::wreck, Stock::wreck, Stock::lab}));
}

/// A war machine on four legs, two of which have given way.
void draw_walker(const Brush& brush) {
  const Paint armour{cyan_terracotta, gray_concrete, weathered_copper};
  const auto leg = [&](BlockPos hip, BlockPos knee, BlockPos foot) {
    for (const BlockPos shift : {BlockPos{}, BlockPos{0, -1, 0}}) {
      brush.line(hip + shift, knee + shift, polished_deepslate);
      brush.line(knee + shift, foot + shift, armour);
    }
    brush.ball(knee, {1, 1, 1}, rust());
    brush.ball(foot, {1, 0, 1}, deepslate_tiles);
  };
  brush.ball({}, {7, 0, 6}, Paint{coarse_dirt, blackstone, gravel}.sparse(55));
  leg({-2, 6, -2}, {-6, 11, -5}, {-8, 1, -6});
  leg({-2, 6, 2}, {-5, 10, 5}, {-8, 1, 6});
  leg({2, 3, -2}, {5, 6, -5}, {8, 1, -6});
  leg({2, 3, 2}, {5, 2, 5}, {8, 1, 6});
  brush.ball({-1, 5, 0}, {4, 3, 3}, armour);
  brush.ball({4, 2, 0}, {2, 2, 2}, {polished_deepslate, gray_concrete, iron_block});
  brush.fill({6, 2, -1}, {6, 2, 1}, red_stained_glass);
  brush.set({5, 2, 0}, shroomlight);
  brush.line({0, 9, 0}, {7, 7, 0}, polished_blackstone_wall);
  brush.fill({-3, 9, -1}, {-3, 11, -1}, lightning_rod);
  brush.fill({-3, 1, 1}, {-3, 3, 1}, iron_chain);
  brush.stock({0, 1, 3}, Stock::military);
}

/// A giant machine has sunk to its neck, and still holds up one hand.
void draw_colossus(const Brush& brush) {
  const Paint plating{weathered_copper, oxidized_copper, exposed_copper};
  const Brush head = brush.at({-5, 0, 0}), hand = brush.at({9, 0, 2});
  head.ball({0, 0, -2}, {8, 2, 6}, {polished_deepslate, deepslate_tiles, tuff}, 0);
  head.ball({0, 6, 0}, {5, 6, 5}, plating, 1);
  head.fill({-4, 6, 3}, {4, 8, 5}, polished_blackstone);
  head.fill({-4, 9, 4}, {4, 9, 6}, oxidized_cut_copper_slab);
  head.fill({-3, 7, 5}, {-2, 7, 5}, sea_lantern);
  head.fill({2, 7, 5}, {3, 7, 5}, cyan_stained_glass);
  head.fill({-2, 1, 3}, {2, 3, 5}, polished_deepslate);
  head.fill({-1, 1, 1}, {1, 2, 5}, air);
  head.stock({0, 1, 1}, Stock::lab);
  head.fill_both({6, 5, -1}, {6, 7, 1}, polished_deepslate);
  head.fill({6, 8, 0}, {6, 15, 0}, oxidized_lightning_rod);

  hand.cylinder({}, 1, 8, {polished_deepslate, deepslate_tiles, exposed_copper});
  hand.fill({-3, 8, -1}, {3, 11, 0}, plating);
  for (int x = -3; x <= 3; x += 2) {
    const int knuckle = 15 - std::abs(x) / 2;
    hand.fill({x, 12, -1}, {x, knuckle, -1}, plating);
    hand.line({x, knuckle + 1, 0}, {x, knuckle + 2, 1}, polished_deepslate);
  }
  hand.line({-4, 9, 1}, {-5, 11, 2}, polished_deepslate);
}

}  // namespace

void draw_car(const Brush& brush) {
  struct Bodywork {
    Block block, slab, stairs;
  };
  const auto body = brush.dice(0).pick<Bodywork>(
      {{red_terracotta, red_nether_brick_slab, red_nether_brick_stairs},
       {white_concrete, smooth_quartz_slab, smooth_quartz_stairs},
       {oxidized_copper, oxidized_cut_copper_slab, oxidized_cut_copper_stairs},
       {exposed_copper, exposed_cut_copper_slab, exposed_cut_copper_stairs},
       {orange_terracotta, smooth_red_sandstone_slab, smooth_red_sandstone_stairs},
       {polished_andesite, polished_andesite_slab, polished_andesite_stairs}});
  brush.fill({-3, 1, -1}, {2, 1, 1}, body.block);
  brush.fill({3, 1, -1}, {3, 1, 1}, upper(brush.facing(body.stairs, Side::left)));
  for (const int x : {-2, 2}) draw_axle(brush, x, 1);
  brush.fill({-2, 2, -1}, {-2, 2, 1}, brush.facing(body.stairs, Side::right));
  brush.fill({-1, 2, -1}, {1, 2, 1}, Paint{gray_stained_glass}.sparse(80));
  brush.fill({-1, 3, -1}, {0, 3, 1}, body.slab);
  brush.set({2, 2, 0}, iron_trapdoor);
}

void draw_truck(const Brush& brush, const Paint& cab, const Paint& box) {
  brush.fill({-6, 1, -1}, {6, 1, 1}, polished_deepslate);
  for (const int x : {-5, -4, 0, 4}) draw_axle(brush, x, 2);
  brush.fill({3, 2, -2}, {6, 2, 2}, cab);
  brush.fill({3, 3, -2}, {3, 3, 2}, cab);
  brush.fill({4, 3, -2}, {5, 3, 2}, Paint{gray_stained_glass}.sparse(80));
  brush.fill({3, 4, -2}, {5, 4, 2}, cab);
  brush.fill({6, 2, -1}, {6, 2, 1}, iron_bars);
  brush.fill({2, 2, 1}, {2, 5, 1}, iron_chain);
  brush.fill({-6, 2, -2}, {1, 5, 2}, box);
  brush.fill({-6, 2, -1}, {0, 4, 1}, air);
  brush.set({0, 2, -1}, cauldron);
}

const Design car{draw_looted_car, 3, 1, Cover::ground};
const Design empty_car{draw_car, 3, 1, Cover::ground};
const Design bus{draw_bus, 6, 2, Cover::ground};
const Design truck{draw_freight_truck, 6, 2, Cover::ground};
const Design drone{draw_drone, 4, 4, Cover::ground};
const Design fallen_walker{draw_walker, 9, 7};
const Design colossus{draw_colossus, 13, 8};

}  // namespace rampart::refuge::landgen
