#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_observatory(const Brush& brush) {
  const Brush dome = brush.at({-7, 0, 0});
  const Paint white{white_concrete, smooth_quartz, calcite};
  draw_dome(dome, 11, 8, white, {light_gray_concrete, polished_andesite, smooth_stone});
  dome.cylinder({}, 10, 1, {polished_deepslate, deepslate_tiles, polished_deepslate});
  dome.fill({-2, 10, -1}, {2, 20, 11}, air);
  dome.fill({-1, 1, -6}, {1, 8, -4}, polished_deepslate);
  for (int step = 0; step < 16; ++step) {
    const BlockPos at{0, 8 + step * 7 / 8, step - 6};
    dome.fill(at + BlockPos{-1, 0, 0}, at + BlockPos{1, 2, 0},
              step == 15      ? light_blue_stained_glass
              : step % 5 == 3 ? cut_copper
                              : blue_terracotta);
  }
  for (const int z : {-5, 5}) dome.fill_both({6, 0, z}, {6, 0, z}, sea_lantern);
  dome.fill_both({8, 1, -2}, {8, 2, 2}, {bookshelf, observer, bookshelf});
  dome.stock({4, 1, -8}, Stock::lab);
  dome.fill({-1, 0, 11}, {1, 0, 14}, old_masonry());
  dome.fill_both({3, 1, 12}, {3, 1, 12}, soul_lantern);

  draw_building(brush.at({12, 0, 7}), {.half_width = 5,
                                       .wall = old_masonry(),
                                       .frame = polished_andesite,
                                       .floor = spruce_planks,
                                       .stock = Stock::lab});
  draw_lattice(brush.at({12, 0, -8}), 3, 15, white, white);
  draw_dish(brush.at({12, 18, -6}), 7);
}

void draw_watchtower(const Brush& brush) {
  brush.fill({-2, 1, -2}, {2, 8, 2}, old_masonry());
  brush.walls({-2, 9, -2}, {2, 9, 2}, stone_brick_wall);
  brush.posts({-2, 10, -2}, {2, 11, 2}, spruce_fence);
  brush.fill({-2, 12, -2}, {2, 12, 2}, deepslate_tile_slab);
  brush.fill({-1, 12, -1}, {1, 12, 1}, deepslate_tiles);
  brush.set({0, 11, 0}, hanging(lantern));
}

void draw_refuge(const Brush& brush) {
  constexpr int wall = 25;
  brush.fill({-wall, 0, -wall}, {wall, 0, wall}, {gravel, andesite, cobblestone});
  brush.fill({-yard_radius, -2, -yard_radius}, {yard_radius, -1, yard_radius}, dirt);
  brush.fill({-yard_radius, 0, -yard_radius}, {yard_radius, 0, yard_radius}, grass_block);
  for (int turns = 0; turns < 4; ++turns) {
    const Brush side = brush.at({}, turns);
    const int gap = turns == 0 ? 0 : brush.dice(turns).pick({-14, -10, 10, 14});
    side.columns({-wall, 0, wall - 1}, {wall, 0, wall}, [&](int x, int z) {
      const int height = std::min(5, (std::abs(x - gap) - 2) * (turns == 0 ? 5 : 1));
      if (height < 1) return;
      side.fill({x, 1, z}, {x, height, z}, x % 6 == 0 ? polished_deepslate : old_masonry());
      if (height == 5 && z == wall && x % 2 == 0) side.set({x, 6, z}, stone_brick_wall);
    });
  }
  for (int turns = 0; turns < 4; ++turns) draw_watchtower(brush.at(turned({wall, 0, wall}, turns)));
  brush.fill_both({3, 1, wall - 1}, {4, 8, wall + 1}, polished_deepslate);
  brush.fill({-4, 8, wall - 1}, {4, 8, wall + 1}, polished_deepslate);
  brush.fill_both({2, 7, wall + 1}, {2, 7, wall + 1}, hanging(lantern));

  const Brush mast = brush.at({0, 0, -20});
  mast.fill({-4, 0, -3}, {4, 0, 4}, polished_andesite);
  draw_lattice(mast, 3, 35, white_concrete, orange_concrete);
  mast.fill({-1, 35, -1}, {1, 35, 1}, white_concrete);
  mast.fill({0, 36, 0}, {0, 40, 0}, diorite_wall);
  mast.set({0, 41, 0}, sea_lantern);

  draw_dish(mast.at({0, 24, 3}), 3);
}

}  // namespace

const Landmark observatory{{draw_observatory, 19, 14}, 26, {-7, 1, 0}};
const Landmark last_refuge{{draw_refuge, 27, 27}, 42, {0, 1, -20}};

}  // namespace rampart::refuge::landgen
