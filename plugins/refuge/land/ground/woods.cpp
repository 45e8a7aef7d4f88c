#include "plugins/refuge/land/designs/trees.hpp"
#include "plugins/refuge/land/ground/ground.hpp"

namespace rampart::refuge::landgen {
namespace {

using Growth = void (*)(const Brush&);

/// Returns null where nothing stands.
Growth growth_at(const Plan& plan, const Column& column, Dice dice) {
  const auto is_taken = [&](int in_the_open, int in_a_wood) {
    return dice[0].chance(floored(blend(in_the_open, in_a_wood, column.woods)));
  };
  if (column.region == Region::marsh) {
    if (column.ground < water_level - 1 || !is_taken(9, 52)) return nullptr;
    return dice[1].pick({draw_mangrove, draw_mangrove, draw_mangrove, draw_dead_tree});
  }
  if (column.is_flooded) return nullptr;
  if (column.region == Region::wastes) {
    if (!is_taken(2, 9)) return nullptr;
    if (plan.relief.distance_to_crater(point_at(column.x, column.z)) < crater_radius + 15) {
      return draw_glass_shard;
    }
    return dice[1].pick({draw_dead_tree, draw_dead_tree, draw_dead_tree, draw_boulder});
  }
  if (column.region == Region::heights) {
    if (column.ground > 64 || !is_taken(9, 66)) return nullptr;
    return dice[1].chance(90) ? draw_spruce : draw_boulder;
  }
  if (!is_taken(column.is_terraced ? 30 : 3, column.region == Region::city ? 35 : 78)) {
    return nullptr;
  }
  if (dice[1].chance(14)) return dice[2].pick({draw_boulder, draw_dead_tree, draw_shrub});
  return dice[2].pick({draw_oak, draw_oak, draw_oak, draw_birch});
}

}  // namespace

void draw_woods(Canvas& canvas, const Plan& plan, const Survey& survey) {
  constexpr int pitch = 6;
  const Area feet = canvas.area().grown(widest_growth);
  const Area cells{divided_down(feet.low_x, pitch), divided_down(feet.low_z, pitch),
                   divided_down(feet.high_x, pitch), divided_down(feet.high_z, pitch)};
  cells.for_each([&](int cell_x, int cell_z) {
    const Dice dice = plan.dice[40].at(cell_x, 0, cell_z);
    const int x = cell_x * pitch + dice[0].between(0, 4),
              z = cell_z * pitch + dice[1].between(0, 4);
    if (!feet.contains(x, z)) return;
    const Column column = survey.at(x, z);
    if (column.is_cleared || column.to_road < 3) return;
    if (const Growth draw = growth_at(plan, column, dice[2])) {
      const BlockPos foot{x, column.ground, z};
      draw({canvas, Area::around(foot, widest_growth), foot, dice[3].between(0, 3), dice[4],
            column.region});
    }
  });
}

}  // namespace rampart::refuge::landgen
