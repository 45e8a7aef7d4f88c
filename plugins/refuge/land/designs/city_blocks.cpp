#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"
#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {
namespace {

Building tower_of(const Brush& brush, int half_side, int floors) {
  struct Cladding {
    Paint wall, frame;
    Block pane;
  };
  const auto cladding = brush.dice(10).pick<Cladding>(
      {{old_concrete(), {smooth_stone, polished_andesite, andesite}, light_blue_stained_glass},
       {{cyan_terracotta, gray_concrete, tuff}, polished_deepslate, cyan_stained_glass},
       {{calcite, diorite, white_concrete},
        {white_concrete, calcite, andesite},
        gray_stained_glass},
       {{polished_tuff, tuff_bricks, tuff}, old_concrete(), black_stained_glass},
       {{mud_bricks, packed_mud, dripstone_block}, smooth_sandstone, brown_stained_glass}});
  return {.half_width = half_side,
          .half_depth = half_side,
          .floors = floors,
          .wall = cladding.wall,
          .frame = cladding.frame,
          .floor = {stone, andesite, cracked_stone_bricks},
          .windows = brush.dice(11).pick({Building::Windows::bands, Building::Windows::tall}),
          .pane = cladding.pane,
          .ruined_floors = brush.dice(12).between(2, floors / 2),
          .stock = brush.dice(13).pick({Stock::shop, Stock::home, Stock::workshop}),
          .barrels = 2};
}

/// What the Rupture left climbs the tower's walls as a glowing cable.
void draw_machine_growth(const Brush& brush, const Building& tower) {
  const int out = tower.half_width + 1, top = (tower.floors - tower.ruined_floors) * storey;
  constexpr int rise = 9;
  for (int turns = 1, y = 0; y + rise < top; ++turns, y += rise) {
    const Brush side = brush.at({}, turns);
    for (const int up : {0, 1}) {
      side.line({out, y + up, out}, {-out, y + rise + up, out},
                {polished_blackstone, sculk, blackstone});
    }
    side.ball({-out, y + rise, out}, {1, 2, 1}, {sculk, sea_lantern, polished_blackstone});
  }
}

void draw_skyscraper(const Brush& brush) {
  brush.fill({-18, 0, -18}, {18, 0, 18}, Paint{smooth_stone, andesite, gravel}.sparse(85));
  Building tower = tower_of(brush, brush.dice(0).pick({9, 11}), brush.dice(1).between(11, 17));
  tower.barrels = 4;
  draw_building(brush, tower);
  if (brush.dice(2).chance(45)) draw_machine_growth(brush, tower);
  draw_rubble(brush.at({14, 0, 13}), 4, old_concrete());
  draw_rubble(brush.at({-14, 0, -9}), 4, tower.wall);
  draw_oak(brush.at({-14, 0, 14}));
  draw_shrub(brush.at({15, 0, -14}));
}

void draw_park(const Brush& brush) {
  brush.fill({-18, 0, -18}, {18, 0, 18}, {grass_block, grass_block, moss_block});
  brush.walls({-18, 1, -18}, {18, 1, 18}, Paint{mossy_stone_brick_wall}.sparse(70));
  for (int turns = 0; turns < 4; ++turns) {
    const Brush side = brush.at({}, turns);
    side.fill({-1, 0, 5}, {1, 0, 18}, {gravel, andesite, mossy_cobblestone});
    side.fill({-1, 1, 18}, {1, 1, 18}, air);
    side.fill({2, 1, 10}, {2, 1, 12}, side.facing(oak_stairs, Side::right));
    draw_oak(brush.at(turned({13, 0, 12}, turns), turns));
    draw_birch(brush.at(turned({-6, 0, 14}, turns)));
    draw_shrub(brush.at(turned({8, 0, 7}, turns)));
  }
  draw_water_hole(brush, 7, 6);
  brush.fill({0, 0, 0}, {0, 2, 0}, chiseled_stone_bricks);
  brush.fill({0, 3, 0}, {0, 5, 0}, oxidized_copper);
}

/// Its top has snapped off, and lies beside the stump.
void draw_fallen_tower(const Brush& brush) {
  Building stump = tower_of(brush, 6, 5);
  stump.ruined_floors = 3;
  draw_rubble(brush.at({6, 0, -4}), 11, {cobblestone, andesite, gravel});
  draw_building(brush.at({-11, 0, 0}), stump);
  brush.columns({-4, 0, -6}, {18, 0, 6}, [&](int x, int z) {
    const int bottom = (18 - x) / 2 - 2, top = bottom + 10;
    if (x + 8 * brush.noise(x, z, 4) < -2) return;
    const bool is_slab = modulo(x, storey) == 2;
    if (is_slab || std::abs(z) == 6) {
      brush.fill({x, std::max(bottom, 1), z}, {x, top, z}, is_slab ? stump.frame : stump.wall);
      if (is_slab) return;
      for (const int y : {bottom + 3, bottom + 7}) brush.fill({x, y, z}, {x, y + 1, z}, air);
    } else {
      brush.set({x, std::max(bottom, 0), z}, stump.wall);
      brush.set({x, top, z}, z % 3 == 0 ? stump.wall : Paint{stump.pane}.sparse(50));
    }
  });
}

void draw_office_tower(const Brush& brush) {
  draw_building(brush, tower_of(brush, 7, brush.dice(0).between(5, 10)));
}

void draw_apartments(const Brush& brush) {
  const Building block{.half_width = 7,
                       .half_depth = 6,
                       .floors = brush.dice(0).between(3, 5),
                       .wall = brush.dice(1).pick<Paint>({{bricks, bricks, granite},
                                                          {mud_bricks, packed_mud, mud_bricks},
                                                          {terracotta, granite, bricks},
                                                          {clay, clay, andesite}}),
                       .frame = brush.dice(2).pick<Paint>({old_masonry(), old_concrete()}),
                       .ruined_floors = brush.dice(3).between(0, 2),
                       .barrels = 2};
  draw_building(brush, block);
  for (int level = 1; level < block.floors - block.ruined_floors; ++level) {
    brush.fill_both({2, level * storey, 7}, {5, level * storey, 7}, upper(stone_brick_slab));
    brush.fill_both({2, level * storey + 1, 7}, {5, level * storey + 1, 7},
                    Paint{iron_bars}.sparse(80));
  }
  if (block.ruined_floors > 0) return;
  brush.posts({2, block.height() + 1, -2}, {4, block.height() + 2, 0}, spruce_fence);
  brush.cylinder({3, block.height() + 3, -1}, 1, 3, stripped_spruce_wood);
  draw_shrub(brush.at({-3, block.height(), 2}));
}

void draw_corner_shop(const Brush& brush) {
  const Block colour = brush.dice(0).pick({red_terracotta, cyan_terracotta, yellow_terracotta});
  draw_building(brush, {.half_width = 7,
                        .half_depth = 6,
                        .floors = 2,
                        .wall = old_concrete(),
                        .frame = colour,
                        .floor = {polished_diorite, polished_andesite, gravel},
                        .windows = Building::Windows::bands,
                        .stock = brush.dice(1).pick({Stock::shop, Stock::shop, Stock::medical}),
                        .barrels = 2});
  brush.fill({-7, 4, 7}, {7, 4, 8}, Paint{smooth_stone_slab}.sparse(85));
  brush.fill_both({4, 9, 2}, {4, 11, 2}, iron_bars);
  brush.fill({-5, 12, 2}, {5, 15, 2}, Paint{white_wool, cyan_wool, magenta_wool}.sparse(88));
}

void draw_rubble_lot(const Brush& brush) {
  draw_rubble(brush, 8, {cobblestone, gravel, bricks});
  brush.columns({-7, 0, -7}, {7, 0, 7}, [&](int x, int z) {
    const int height = floored(9 + 9 * brush.noise(x, z, 4)) - (x + z + 14) * 2 / 3;
    if ((x != -7 && z != -7) || height < 1) return;
    brush.fill({x, 1, z}, {x, height, z}, {bricks, granite, cracked_stone_bricks});
    if (modulo(x + z, 3) != 0) return;
    for (int y = 2; y + 1 < height; y += storey) brush.fill({x, y, z}, {x, y + 1, z}, air);
  });
  brush.line({-2, 3, 1}, {3, 7, -1}, iron_bars);
  brush.stock({6, 1, 6}, Stock::wreck);
}

void draw_car_park(const Brush& brush) {
  brush.fill({-8, 0, -8}, {8, 0, 8}, old_asphalt().sparse(85));
  for (int z = -7; z <= 8; z += 5) {
    brush.fill_both({2, 0, z}, {8, 0, z}, Paint{light_gray_concrete}.sparse(75));
    for (const int x : {-5, 5}) {
      if (z < 8 && brush.dice(x + z * 16).chance(45))
        draw_car(brush.at({x, 0, z + 2}, x < 0 ? 2 : 0));
    }
  }
}

}  // namespace

const Design skyscraper{draw_skyscraper, 18, 18};
const Design park{draw_park, 18, 18, Cover::trees};
const Design fallen_tower{draw_fallen_tower, 18, 18};
const Design office_tower{draw_office_tower, 8, 8};
const Design apartments{draw_apartments, 8, 8};
const Design corner_shop{draw_corner_shop, 8, 8};
const Design rubble_lot{draw_rubble_lot, 8, 8, Cover::ground};
const Design car_park{draw_car_park, 8, 8, Cover::road};

}  // namespace rampart::refuge::landgen
