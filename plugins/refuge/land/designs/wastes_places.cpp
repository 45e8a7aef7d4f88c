#include "plugins/refuge/land/designs/building.hpp"
#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {
namespace {

void draw_solar_panel(const Brush& brush) {
  if (brush.dice(0).chance(12)) {
    brush.fill({-2, 1, -1}, {2, 1, 1}, Paint{daylight_detector}.sparse(40));
    return;
  }
  brush.fill({0, 1, 0}, {0, 2, 0}, andesite_wall);
  for (int z = -1; z <= 1; ++z) {
    brush.fill({-2, 3 - z, z}, {2, 3 - z, z},
               Paint{blue_concrete, blue_stained_glass, lapis_block}.sparse(94));
  }
}

void draw_solar_farm(const Brush& brush) {
  for (int x = -28; x <= 28; x += 7) {
    for (int z = -21; z <= 21; z += 7) {
      if (x != 0 && x * x + z * z > 200) draw_solar_panel(brush.at({x, 0, z}));
    }
  }
  brush.cylinder({}, 9, 1, old_concrete().sparse(85));
  brush.fill({-1, 0, 9}, {1, 0, 23}, old_concrete().sparse(75));
  brush.posts({-3, 1, -3}, {3, 5, 3}, white_concrete);
  brush.fill({-3, 6, -3}, {3, 6, 3}, white_concrete);
  brush.set({0, 6, 0}, ochre_froglight);
  brush.cylinder({0, 7, 0}, 2, 26, {white_concrete, calcite, smooth_sandstone});
  brush.cylinder({0, 33, 0}, 3, 7, polished_deepslate);
  brush.cylinder({0, 34, 0}, 3, 5, ochre_froglight);
  brush.fill({0, 40, 0}, {0, 43, 0}, lightning_rod);
  draw_building(brush.at({0, 0, -17}), {.wall = old_concrete(),
                                        .frame = yellow_terracotta,
                                        .floor = {smooth_stone, sand, smooth_stone},
                                        .stock = Stock::workshop,
                                        .barrels = 2});
}

void draw_cooling_tower(const Brush& brush, int height) {
  brush.columns({-10, 0, -10}, {10, 0, 10}, [&](int x, int z) {
    const float out = length(point_at(x, z));
    // The side that faced the blast has gone.
    const int top = height + floored(9 * brush.noise(x, z, 5)) - std::max(x + z, 0) * 3 / 2;
    for (int y = 1; y <= top; ++y) {
      const float radius = 6.2F + static_cast<float>((y - 26) * (y - 26)) / 170;
      if (out > radius || out < radius - 1.5F) continue;
      brush.set({x, y, z}, y / 2 == 15 ? red_terracotta : old_concrete());
    }
  });
}

/// The machine that made the Rupture stands on its edge, and pieces of it hang in the air.
void draw_rupture_ring(const Brush& brush) {
  constexpr int radius = 16;
  brush.columns({-radius - 1, 0, -1}, {radius + 1, 0, 1}, [&](int x, int z) {
    for (int y = -radius; y <= radius + 1; ++y) {
      const float out = length(point_at(x, y)) - radius;
      if (std::abs(out) > 1.6F || (x > 4 && y > 4 && (x - y + 40) % 7 < 3)) continue;
      const int lift = x > 4 && y > 4 ? 3 : 0;
      const bool is_coil =
          std::abs(x) < 2 || std::abs(y) < 2 || std::abs(std::abs(x) - std::abs(y)) < 2;
      const Paint paint = out < -0.6F && z == 0 ? Paint{pearlescent_froglight}
                          : is_coil ? Paint{cut_copper, exposed_cut_copper, copper_block}
                                    : Paint{polished_blackstone, obsidian, crying_obsidian};
      brush.set({x, y + radius + lift, z}, paint);
    }
  });
  brush.ball({0, radius, 0}, {3, 3, 3},
             {purple_stained_glass, magenta_stained_glass, tinted_glass});
  brush.ball({0, radius, 0}, {1, 2, 1}, pearlescent_froglight);
  brush.fill_both({9, 1, -2}, {11, 5, 2}, polished_blackstone_bricks);
}

void draw_reactor(const Brush& brush) {
  const Brush core = brush.at({8, 0, 0});
  core.cylinder({}, 18, 1, Paint{deepslate_tiles, cracked_deepslate_tiles, blackstone}.sparse(85));
  core.cylinder({6, 0, 4}, 4, 1, crying_obsidian);
  core.cylinder({6, 0, 4}, 3, 1, polished_deepslate);
  core.columns({-18, 0, -18}, {18, 0, 18}, [&](int x, int z) {
    const float out = length(point_at(x, z));
    const int top = floored(2 + 16 * core.noise(x, z, 6)) - z / 2;
    if (out < 16.5F || out > 18.5F || top < 1 || z > 12 || (x > 12 && z > -4)) return;
    core.fill({x, 1, z}, {x, top, z}, {light_gray_concrete, tuff, blackstone});
    if ((x + z) % 3 == 0) core.fill({x, top + 1, z}, {x, top + 2, z}, iron_bars);
  });
  draw_rupture_ring(core.at({0, 0, -5}));
  draw_cooling_tower(brush.at({-17, 0, -14}), 38);
  draw_building(brush.at({-19, 0, 12}), {.half_width = 6,
                                         .half_depth = 5,
                                         .floors = 3,
                                         .wall = {light_gray_concrete, tuff, blackstone},
                                         .frame = polished_deepslate,
                                         .floor = smooth_stone,
                                         .windows = Building::Windows::bands,
                                         .ruined_floors = 2,
                                         .stock = Stock::lab,
                                         .barrels = 2});
}

}  // namespace

const Landmark solar_farm{{draw_solar_farm, 30, 23}, 44, {0, 1, 0}};
const Landmark reactor{{draw_reactor, 27, 24}, 48, {15, 1, 4}};

}  // namespace rampart::refuge::landgen
