#include "plugins/refuge/land/designs/building.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Draws the windows and vines of the wall that lies `depth` in front of the brush.
void draw_facade(const Brush& brush, const Building& building, int half_width, int depth) {
  using enum Building::Windows;
  const auto is_window = [&](int x) {
    const int bay = std::abs(x) % 4;
    if (building.windows == bands) return bay != 2;
    return building.windows == tall ? bay % 2 == 1 : building.windows == small && bay >= 2;
  };
  const int head = building.windows == small ? 2 : 3;
  brush.columns({1 - half_width, 0, depth}, {half_width - 1, 0, depth}, [&](int x, int z) {
    if (!is_window(x)) return;
    for (int y = 0; y < building.height(); y += storey) {
      const bool is_broken =
          building.is_abandoned && brush.noise(x + 40 * depth, y, 5) + 0.1F * (x & 1) > 0.05F;
      brush.fill({x, y + 2, z}, {x, y + head, z}, is_broken ? air : building.pane);
    }
  });
  if (!building.is_abandoned || brush.region() > Region::marsh) return;
  brush.columns({-half_width, 0, depth + 1}, {half_width, 0, depth + 1}, [&](int x, int z) {
    const float growth = brush.noise(x + 30 * depth, 7, 6) - 0.08F;
    const int top = floored(growth * 2 * building.height()) + brush.dice(x).between(-1, 2);
    if (growth < 0 || top < 1 || std::abs(x) < 2) return;
    brush.fill({x, 1, z}, {x, std::min(top, building.height() - 1), z}, brush.vines(Side::back));
    if (growth > 0.2F) brush.fill({x, 1, z}, {x, std::min(top / 3, 5) + 1, z}, oak_leaves);
  });
}

void draw_flight(const Brush& brush, const Building& building, int y) {
  const int first = 2 - building.half_width, z = 1 - building.half_depth;
  brush.fill({first, y + storey, z}, {first + 2, y + storey, z}, air);
  const BlockState step = brush.facing(building.stairs, Side::right);
  brush.line({first, y + 1, z}, {first + 3, y + storey, z}, step);
}

void draw_pitched_roof(const Brush& brush, const Building& building) {
  const int width = building.half_width, depth = building.half_depth, top = building.height();
  const BlockState front = brush.facing(*building.roof, Side::back);
  const BlockState back = brush.facing(*building.roof, Side::front);
  brush.columns({-width - 1, 0, -depth - 1}, {width + 1, 0, depth + 1}, [&](int x, int z) {
    const int y = top + depth + 1 - std::abs(z);
    if (std::abs(x) == width && y > top + 1) {
      brush.fill({x, top + 1, z}, {x, y - 1, z}, building.wall);
    }
    const bool is_holed = building.is_abandoned && brush.noise(x, z, 5) > 0.17F;
    if (z == 0) {
      brush.set({x, y - 1, z}, building.frame);
    } else if (!is_holed || std::abs(x) == width) {
      brush.set({x, y, z}, z > 0 ? front : back);
    } else if (x % 2 == 0 && y > top) {
      brush.set({x, y, z}, dark_oak_fence);
    }
  });
}

void draw_flat_roof(const Brush& brush, const Building& building) {
  const int width = building.half_width, depth = building.half_depth, top = building.height();
  brush.fill({1 - width, top, 1 - depth}, {width - 1, top, depth - 1}, {andesite, tuff, gravel});
  brush.walls({-width, top + 1, -depth}, {width, top + 1, depth}, building.frame);
}

/// Takes a bite out of one of the front corners, and leaves some of the columns standing.
void draw_collapse(const Brush& brush, const Building& building) {
  const int width = building.half_width, depth = building.half_depth;
  const int deepest = building.ruined_floors * storey, top = building.height() + 1;
  const Point corner = point_at(brush.dice(1).pick({-width, width}), depth);
  brush.columns({-width - 1, 0, -depth - 1}, {width + 1, 0, depth + 1}, [&](int x, int z) {
    const float out = length(point_at(x, z) - corner) / static_cast<float>(width + depth);
    const int lost =
        std::min(floored(deepest * (1.3F - out + 0.6F * brush.noise(x, z, 5))), deepest);
    if (lost <= 0) return;
    const int cut = top - lost;
    const bool is_inside = std::abs(x) < width && std::abs(z) < depth;
    brush.fill({x, cut, z}, {x, top, z}, air);
    if (modulo(x, 4) == 2 && modulo(z, 4) == 2 && is_inside && z > 2 - depth) {
      const int stump = std::min(cut + brush.dice(x * 64 + z).between(0, 6), top);
      brush.fill({x, (cut - 1) / storey * storey + 1, z}, {x, stump, z}, building.frame);
      brush.fill({x, stump + 1, z}, {x, stump + 2, z}, iron_bars);
    }
  });
}

}  // namespace

void draw_building(const Brush& brush, const Building& building) {
  const int width = building.half_width, depth = building.half_depth, top = building.height();
  brush.fill({-width, 1, -depth}, {width, top, depth}, air);
  brush.walls({-width, 1, -depth}, {width, top, depth}, building.wall);
  for (int y = 0; y <= top; y += storey) {
    brush.fill({1 - width, y, 1 - depth}, {width - 1, y, depth - 1}, building.floor);
    brush.walls({-width, y, -depth}, {width, y, depth}, building.frame);
  }
  brush.posts({-width, 1, -depth}, {width, top, depth}, building.frame);
  for (int turns = 0; turns < 4; ++turns) {
    const bool is_end = turns % 2 == 1;
    draw_facade(brush.at({}, turns), building, is_end ? depth : width, is_end ? width : depth);
  }
  const int door = width > 5 ? 1 : 0;
  brush.fill({-door, 1, depth}, {door, 2 + door, depth}, air);

  if (building.roof) {
    draw_pitched_roof(brush, building);
  } else {
    draw_flat_roof(brush, building);
  }
  for (int level = 0; level < building.floors; ++level) {
    furnish(brush.at({0, level * storey, 0}), building, level == 0 ? building.hall : 0);
    const bool leads_on = level + 1 < building.floors || (!building.roof && level > 0);
    if (leads_on) draw_flight(brush, building, level * storey);
  }
  if (building.ruined_floors > 0) draw_collapse(brush, building);

  // The barrels are spread over the floors that are whole, and the last is on the highest.
  const int highest = building.floors - building.ruined_floors - 1;
  for (int index = 0; index < building.barrels; ++index) {
    const int level = highest * index / std::max(building.barrels - 1, 1);
    const int x = index % 2 == 0 ? width - 1 : 1 - width;
    brush.stock({x, level * storey + 1, depth - 1}, building.stock);
  }
}

Building house_of_region(const Brush& brush) {
  const Dice dice = brush.dice(2);
  switch (brush.region()) {
    case Region::marsh:
      return {.wall = dice.pick<Paint>({{mud_bricks, packed_mud, moss_block},
                                        {mangrove_planks, mangrove_planks, moss_block}}),
              .frame = dark_oak_wood,
              .floor = {dark_oak_planks, spruce_planks, moss_block},
              .stairs = dark_oak_stairs,
              .roof = dice[0].pick({dark_oak_stairs, mossy_cobblestone_stairs})};
    case Region::wastes:
      return {.wall = dice.pick<Paint>({{smooth_sandstone, sandstone, cut_sandstone},
                                        {white_terracotta, terracotta, packed_mud}}),
              .frame = dice[0].pick({cut_sandstone, terracotta, mud_bricks}),
              .floor = {smooth_sandstone, sand, terracotta},
              .stairs = sandstone_stairs};
    case Region::heights:
      return {.wall = dice.pick<Paint>({spruce_planks, {stone_bricks, cobblestone, andesite}}),
              .frame = spruce_wood,
              .floor = spruce_planks,
              .stairs = spruce_stairs,
              .roof = dice[0].pick({deepslate_tile_stairs, dark_oak_stairs})};
    default:
      return {.wall = dice.pick<Paint>({{bricks, bricks, granite},
                                        {calcite, diorite, white_concrete_powder},
                                        {white_terracotta, white_terracotta, packed_mud},
                                        {birch_planks, stripped_birch_wood, oak_planks}}),
              .frame = dice[1].pick({stripped_spruce_wood, stripped_dark_oak_wood, stone_bricks}),
              .floor = {oak_planks, oak_planks, spruce_planks},
              .stairs = oak_stairs,
              .roof = dice[0].pick(
                  {brick_stairs, deepslate_tile_stairs, spruce_stairs, dark_oak_stairs})};
  }
}

}  // namespace rampart::refuge::landgen
