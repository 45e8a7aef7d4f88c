#include "plugins/refuge/land/designs/building.hpp"

namespace rampart::refuge::landgen {
namespace {

/// A block, and what stands on it.
struct Furniture {
  Block base = air, top = air;
};

Furniture furniture_of(Stock stock, Dice dice) {
  switch (stock) {
    case Stock::shop:
      return dice.pick<Furniture>({{bookshelf, bookshelf},
                                   {smooth_stone, flower_pot},
                                   {loom},
                                   {stripped_oak_wood, white_carpet},
                                   {smooth_stone, heavy_weighted_pressure_plate}});
    case Stock::workshop:
    case Stock::military:
      return dice.pick<Furniture>({{damaged_anvil},
                                   {cauldron},
                                   {smithing_table},
                                   {exposed_copper, lightning_rod},
                                   {spruce_planks, iron_trapdoor},
                                   {stripped_spruce_wood}});
    case Stock::medical:
      return dice.pick<Furniture>({{white_wool, light_blue_carpet},
                                   {white_wool, white_carpet},
                                   {cauldron},
                                   {quartz_block, flower_pot},
                                   {iron_bars, iron_bars}});
    case Stock::lab:
      return dice.pick<Furniture>({{observer, observer},
                                   {quartz_block, lime_stained_glass},
                                   {polished_deepslate, daylight_detector},
                                   {sea_lantern, cyan_stained_glass},
                                   {cut_copper, lightning_rod}});
    default:
      return dice.pick<Furniture>({{bookshelf, bookshelf},
                                   {bookshelf, potted_dead_bush},
                                   {red_wool, white_carpet},
                                   {light_gray_wool, brown_carpet},
                                   {oak_fence, oak_pressure_plate},
                                   {stripped_oak_wood, flower_pot},
                                   {cauldron}});
  }
}

void place_furniture(const Brush& brush, int x, int z, Stock stock) {
  const Furniture furniture = furniture_of(stock, brush.dice(3).at(x, 0, z));
  brush.set({x, 1, z}, furniture.base);
  brush.set({x, 2, z}, furniture.top);
}

}  // namespace

void furnish(const Brush& brush, const Building& building, int hall) {
  const int width = building.half_width - 1, depth = building.half_depth - 1;
  brush.columns({-width, 0, 2 - depth}, {width, 0, depth - 1}, [&](int x, int z) {
    const Dice dice = brush.dice(4).at(x, 0, z);
    const bool is_island = std::abs(x) > hall && std::abs(x) < width - 1 && z < depth - 1 &&
                           modulo(z, 4) == 0 && std::abs(x) % 5 >= 2;
    if (std::abs(x) == width ? dice.chance(60) : is_island && dice.chance(70)) {
      if (dice[0].chance(22)) {
        brush.set({x, 1, z}, brush.facing(spruce_stairs, x < 0 ? Side::left : Side::right));
      } else {
        place_furniture(brush, x, z, building.stock);
      }
    } else if (building.is_abandoned && dice[1].chance(9)) {
      const bool is_dry = brush.region() > Region::marsh;
      brush.set({x, 1, z}, dice[2].pick({is_dry ? light_gray_carpet : moss_carpet, gray_carpet}));
    }
  });
  if (!building.is_abandoned) {
    brush.set({0, 3, 0}, hanging(lantern));
  } else if (brush.dice(5).chance(50)) {
    brush.set({width, 3, -depth}, cobweb);
  }
}

}  // namespace rampart::refuge::landgen
