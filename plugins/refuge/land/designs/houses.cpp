#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_chimney(const Brush& brush, const Building& building) {
  const int rise = building.roof ? building.half_depth + 1 : 2;
  const int x = building.half_width - 1, top = building.height();
  brush.fill({x, top + 1, -1}, {x, top + rise, -1}, bricks);
  brush.set({x, top + rise + 1, -1}, brick_wall);
}

void draw_cottage(const Brush& brush) {
  const Building building = house_of_region(brush);
  draw_building(brush, building);
  draw_chimney(brush, building);
}

void draw_house(const Brush& brush) {
  Building building = house_of_region(brush);
  building.half_width = 5;
  building.floors = 2;
  building.barrels = brush.dice(0).between(1, 2);
  building.ruined_floors = building.roof ? 0 : 1;
  draw_building(brush.at({0, 0, -1}), building);
  if (building.roof) draw_chimney(brush.at({0, 0, -1}), building);
  brush.fill({-2, 0, 4}, {2, 0, 6}, building.floor);
  brush.fill_both({2, 1, 5}, {2, 3, 5}, spruce_fence);
  brush.fill({-2, 4, 4}, {2, 4, 5}, spruce_slab);
}

void draw_store(const Brush& brush) {
  Building building = house_of_region(brush);
  building.half_width = 6;
  building.windows = Building::Windows::bands;
  building.roof.reset();
  building.stock = brush.dice(0).pick({Stock::shop, Stock::shop, Stock::medical});
  building.barrels = 2;
  draw_building(brush.at({0, 0, -1}), building);
  const Block stripe = building.stock == Stock::medical ? green_wool : red_wool;
  for (int x = -6; x <= 6; ++x) {
    brush.fill({x, 4, 4}, {x, 4, 5}, Paint{x % 2 == 0 ? stripe : white_wool}.sparse(88));
  }
  brush.fill_both({6, 1, 5}, {6, 3, 5}, oak_fence);
  brush.fill({-3, 6, 3}, {3, 6, 3}, building.frame);
}

void draw_workshop(const Brush& brush) {
  draw_building(brush, {.half_width = 6,
                        .half_depth = 5,
                        .wall = {bricks, granite, mud_bricks},
                        .frame = old_concrete(),
                        .floor = {smooth_stone, andesite, gravel},
                        .windows = Building::Windows::tall,
                        .pane = iron_bars,
                        .stock = Stock::workshop,
                        .barrels = 2});
  brush.fill({-2, 1, 5}, {2, 3, 5}, air);
  for (const int z : {-3, 1}) {
    brush.fill({-5, 5, z}, {5, 5, z}, gray_stained_glass);
    brush.fill({-5, 6, z}, {5, 6, z}, exposed_cut_copper_slab);
    brush.fill({-5, 5, z + 1}, {5, 5, z + 1}, brush.facing(exposed_cut_copper_stairs, Side::back));
  }
  brush.fill({4, 5, -4}, {5, 13, -5}, {bricks, bricks, granite});
}

void draw_chapel(const Brush& brush) {
  const Paint masonry = brush.region() == Region::wastes
                            ? Paint{smooth_sandstone, sandstone, cut_sandstone}
                            : old_masonry();
  draw_building(brush.at({0, 0, -2}), {.half_depth = 5,
                                       .wall = masonry,
                                       .frame = masonry,
                                       .windows = Building::Windows::tall,
                                       .pane = orange_stained_glass_pane,
                                       .roof = deepslate_tile_stairs});
  brush.walls({-2, 0, 3}, {2, 15, 7}, masonry);
  brush.fill({-2, 12, 5}, {2, 14, 5}, air);
  brush.fill({0, 12, 3}, {0, 14, 7}, air);
  brush.fill({0, 1, 3}, {0, 3, 7}, air);
  brush.fill({-2, 16, 3}, {2, 16, 7}, deepslate_tiles);
  brush.set({0, 15, 5}, BlockState{bell}.with("attachment", "ceiling"));
  brush.fill({-1, 17, 4}, {1, 19, 6}, deepslate_tiles);
  brush.fill({0, 20, 5}, {0, 22, 5}, deepslate_tile_wall);
  brush.set({0, 23, 5}, lightning_rod);
}

void draw_barn(const Brush& brush) {
  draw_building(brush.at({-2, 0, 0}),
                {.half_width = 6,
                 .half_depth = 5,
                 .wall = {mangrove_planks, stripped_mangrove_wood, red_terracotta},
                 .frame = stripped_birch_wood,
                 .floor = {packed_mud, spruce_planks, hay_block},
                 .windows = Building::Windows::none,
                 .roof = dark_oak_stairs,
                 .stock = brush.dice(0).pick({Stock::workshop, Stock::home})});
  brush.cylinder({7, 1, -2}, 2, 11, old_concrete());
  brush.ball({7, 12, -2}, {2, 1, 2}, rust(), 12);
  brush.fill({6, 1, 3}, {8, 1, 4}, Paint{hay_block}.sparse(50));
}

void draw_ruin(const Brush& brush) {
  const Building building = house_of_region(brush);
  brush.fill({-4, 0, -4}, {4, 0, 4}, building.floor.sparse(65));
  brush.columns({-4, 0, -4}, {4, 0, 4}, [&](int x, int z) {
    const int height = floored(2.5F + 6 * brush.noise(x, z, 5)) - z / 2;
    const bool is_wall = std::abs(x) == 4 || z == -4 || (z == 4 && std::abs(x) > 1);
    if (is_wall && height > 0) brush.fill({x, 1, z}, {x, height, z}, building.wall);
  });
  brush.fill({3, 1, -3}, {3, 8, -3}, bricks);
  brush.line({-3, 1, 1}, {-3, 3, -3}, brush.lying(dark_oak_log, Side::front));
  brush.stock({1, 1, -3}, Stock::home);
}

void draw_fuel_station(const Brush& brush) {
  brush.fill({-9, 0, -8}, {9, 0, 9}, old_asphalt().sparse(88));
  draw_building(brush.at({0, 0, -4}), {.half_width = 6,
                                       .wall = {white_concrete, calcite, diorite},
                                       .frame = red_terracotta,
                                       .floor = smooth_stone,
                                       .windows = Building::Windows::bands,
                                       .stock = Stock::shop,
                                       .barrels = 2});
  brush.fill({-7, 6, 3}, {7, 6, 8}, Paint{smooth_stone_slab}.sparse(85));
  brush.walls({-7, 6, 3}, {7, 6, 8}, {red_terracotta, red_terracotta, exposed_copper});
  brush.fill_both({5, 1, 5}, {5, 6, 5}, diorite_wall);
  brush.fill_both({4, 1, 5}, {4, 1, 5}, red_concrete);
  brush.fill_both({4, 2, 5}, {4, 2, 5}, observer);
  brush.fill({9, 1, 8}, {9, 8, 8}, andesite_wall);
  brush.fill({9, 9, 7}, {9, 11, 9}, {yellow_terracotta, red_terracotta, white_concrete});
}

void draw_field_lab(const Brush& brush) {
  brush.fill({-10, 0, -8}, {10, 0, 9}, old_concrete().sparse(75));
  brush.walls({-11, 1, -9}, {11, 2, 9}, Paint{iron_bars}.sparse(70));
  brush.fill({-5, 1, 9}, {1, 2, 9}, air);
  draw_building(brush.at({-2, 0, -2}), {.half_width = 6,
                                        .half_depth = 5,
                                        .wall = {white_concrete, quartz_block, calcite},
                                        .frame = cyan_terracotta,
                                        .floor = {polished_diorite, smooth_stone, sea_lantern},
                                        .windows = Building::Windows::bands,
                                        .pane = cyan_stained_glass_pane,
                                        .stock = Stock::lab,
                                        .barrels = 2});
  brush.fill({-4, 5, -3}, {-4, 8, -3}, polished_deepslate_wall);
  draw_dish(brush.at({-4, 9, -2}), 3);
  for (const int z : {-5, 0}) {
    brush.cylinder({8, 1, z}, 1, 6, polished_deepslate);
    brush.cylinder({8, 2, z}, 1, 4, lime_stained_glass);
    brush.fill({8, 2, z}, {8, 5, z}, verdant_froglight);
  }
}

}  // namespace

const Design cottage{draw_cottage, 5, 5};
const Design house{draw_house, 6, 6};
const Design store{draw_store, 7, 6};
const Design workshop{draw_workshop, 7, 6};
const Design chapel{draw_chapel, 5, 8};
const Design barn{draw_barn, 9, 6};
const Design ruin{draw_ruin, 4, 4};
const Design fuel_station{draw_fuel_station, 9, 9};
const Design field_lab{draw_field_lab, 11, 9};

}  // namespace rampart::refuge::landgen
