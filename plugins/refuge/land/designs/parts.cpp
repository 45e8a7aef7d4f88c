#include "plugins/refuge/land/designs/parts.hpp"

namespace rampart::refuge::landgen {

Paint old_concrete() {
  return {light_gray_concrete, andesite, tuff};
}

Paint old_asphalt() {
  return {gray_concrete_powder, gray_concrete, gravel};
}

Paint old_masonry() {
  return {stone_bricks, cracked_stone_bricks, mossy_stone_bricks};
}

Paint rust() {
  return {exposed_copper, brown_terracotta, weathered_copper};
}

void draw_lattice(const Brush& brush, int half_base, int height, const Paint& band,
                  const Paint& other_band) {
  constexpr int bay = 5;
  const auto half_at = [&](int y) {
    return 1 + (half_base - 1) * (height - y) * (height - y) * 5 / (height * height * 4 + height);
  };
  for (int y = 0; y < height; y += bay) {
    const int low = std::min(half_at(y), half_base), high = std::min(half_at(y + bay), half_base);
    const Paint& paint = y / bay % 2 == 0 ? band : other_band;
    brush.walls({-high, y + bay, -high}, {high, y + bay, high}, iron_bars);
    for (int turns = 0; turns < 4; ++turns) {
      const Brush side = brush.at({}, turns);
      if (y > 0) side.line({-low, y, low}, {high, y + bay, high}, iron_bars);
    }
    for (int turns = 0; turns < 4; ++turns) {
      brush.at({}, turns).line({low, y, low}, {high, y + bay, high}, paint);
    }
  }
}

void draw_dish(const Brush& brush, int radius) {
  for (int x = -radius; x <= radius; ++x) {
    for (int up = -radius; up <= radius; ++up) {
      const int out = x * x + up * up;
      if (out > radius * (radius + 1)) continue;
      const int z = divided_down(out / radius - up, 2);
      brush.fill({x, up, z - radius / 5}, {x, up, z}, {white_concrete, calcite, diorite});
    }
  }
  brush.line({0, 0, 1}, {0, radius / 3, radius}, iron_bars);
  brush.set({0, radius / 3 + 1, radius}, end_rod);
}

void draw_dome(const Brush& brush, int radius, int drum, const Paint& skin, const Paint& ribs) {
  brush.ball({0, drum, 0}, {radius, radius, radius}, skin, drum);
  brush.columns({-radius, 0, -radius}, {radius, 0, radius}, [&](int x, int z) {
    const float rise = (radius + 0.5F) * (radius + 0.5F) - static_cast<float>(x * x + z * z);
    if (rise < 0 || (x != 0 && z != 0 && std::abs(x) != std::abs(z))) return;
    brush.fill({x, drum, z}, {x, drum + floored(std::sqrt(rise)), z}, ribs);
  });
  brush.cylinder({}, radius, drum + 1, ribs);
  brush.ball({0, drum, 0}, {radius - 1, radius - 1, radius - 1}, air, drum);
  brush.cylinder({0, 1, 0}, radius - 1, drum, air);
  brush.fill({-1, 1, radius - 2}, {1, 3, radius}, air);
}

void draw_tent(const Brush& brush, int half_depth, const Paint& cloth) {
  brush.fill_both({3, 1, -half_depth}, {3, 2, half_depth}, cloth);
  brush.fill_both({2, 3, -half_depth}, {2, 3, half_depth}, cloth);
  brush.fill({-1, 4, -half_depth}, {1, 4, half_depth}, cloth);
  brush.set({0, 3, 0}, hanging(lantern));
}

void draw_rubble(const Brush& brush, int radius, const Paint& paint) {
  brush.columns({-radius, 0, -radius}, {radius, 0, radius}, [&](int x, int z) {
    const float inside = static_cast<float>(radius) - length(point_at(x, z));
    const int height = floored(inside * (0.5F + 0.4F * brush.noise(x, z, 4)) + 0.5F);
    if (height > 0) brush.fill({x, 1, z}, {x, height, z}, paint);
  });
}

void draw_water_hole(const Brush& brush, int half_width, int half_depth) {
  const bool is_cold = brush.region() == Region::heights;
  brush.ball({}, {half_width, 0, half_depth}, {is_cold ? andesite : moss_block, gravel, clay});
  brush.ball({}, {half_width - 1, 0, half_depth - 1}, water);
  brush.ball({0, -1, 0}, {half_width - 1, 0, half_depth - 1}, {clay, gravel, mud});
  if (is_cold) {
    brush.ball({1, 0, 0}, {half_width - 3, 0, half_depth - 2}, ice);
  } else {
    brush.set({1, 1, 1}, lily_pad);
  }
}

void draw_lamp_post(const Brush& brush) {
  brush.fill({0, 1, 0}, {0, 2, 0}, spruce_fence);
  brush.set({0, 3, 0}, lantern);
}

void draw_fireplace(const Brush& brush) {
  brush.cylinder({}, 2, 1, {packed_mud, gravel, cobblestone});
  brush.set({0, 1, 0}, campfire);
  brush.fill_both({2, 1, 0}, {2, 1, 1}, brush.lying(stripped_oak_log, Side::front));
}

void draw_red_cross(const Brush& brush, int arm, int half_thickness) {
  brush.fill({-arm - 1, -arm - 1, 0}, {arm + 1, arm + 1, 0}, white_concrete);
  brush.fill({-arm, -half_thickness, 0}, {arm, half_thickness, 0}, red_concrete);
  brush.fill({-half_thickness, -arm, 0}, {half_thickness, arm, 0}, red_concrete);
}

}  // namespace rampart::refuge::landgen
