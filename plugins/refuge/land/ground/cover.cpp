#include "plugins/refuge/land/ground/ground.hpp"

namespace rampart::refuge::landgen {
namespace {

void plant_tall(Canvas& canvas, BlockPos at, Block plant) {
  const BlockPos above = at + BlockPos{0, 1, 0};
  if (!canvas.is_empty(above)) return;
  canvas.set(at, plant);
  canvas.set(above, BlockState{plant}.with("half", "upper"));
}

/// Returns false if nothing of a field grows there.
bool plant_field(Canvas& canvas, const Plan& plan, const Column& column, BlockPos at, Dice dice) {
  const Field field = field_at(plan, column);
  if (field == Field::none || field == Field::meadow) return false;
  const float vigour = plan.dice[30].noise(point_of(at), 7);
  if (field == Field::hedge && vigour > -0.1F) {
    canvas.fill_up(at, at.y + (vigour > 0.15F ? 1 : 0), dice.pick({oak_leaves, azalea_leaves}));
  } else if (field == Field::stubble && vigour > -0.3F) {
    canvas.set(at, dice.pick({tall_dry_grass, tall_dry_grass, short_dry_grass}));
  } else if (field == Field::sunflowers && vigour > -0.05F && dice.chance(45)) {
    plant_tall(canvas, at, sunflower);
  } else {
    return field == Field::furrow;
  }
  return true;
}

/// `roll` is from 0 to 999.
void plant_green(Canvas& canvas, const Plan& plan, const Column& column, BlockPos at, int roll) {
  const bool is_wild = !column.is_terraced && column.to_road > 3;
  const bool is_shaded = column.woods > 0.6F || column.region == Region::heights;
  const bool is_marsh = column.region == Region::marsh;
  if (roll < 2) {
    if (is_wild && is_shaded) canvas.set(at, BlockState{sweet_berry_bush}.with("age", "3"));
  } else if (roll < 5) {
    if (is_wild && (is_shaded || is_marsh))
      canvas.set(at, roll == 2 ? red_mushroom : brown_mushroom);
  } else if (roll < 20) {
    canvas.set(at, is_marsh ? firefly_bush : bush);
  } else if (roll < 45 && is_wild) {
    plant_tall(canvas, at, is_shaded ? large_fern : tall_grass);
  } else if (roll < 250) {
    canvas.set(at, is_shaded && roll < 130 ? fern : short_grass);
  } else if (roll < 350 && column.region == Region::farmland && !is_shaded &&
             plan.dice[31].noise(point_of(at), 17) > 0.25F) {
    canvas.set(at, plan.dice[32]
                       .at(at.x >> 4, 0, at.z >> 4)
                       .pick({poppy, poppy, oxeye_daisy, cornflower, dandelion}));
  }
}

void cover_ground(Canvas& canvas, const Plan& plan, const Column& column, Dice dice) {
  const BlockPos at{column.x, column.ground + 1, column.z};
  if (!canvas.is_empty(at)) return;
  const BlockState soil = canvas.at({at.x, column.ground, at.z});
  const int roll = dice[0].between(0, 999);
  if (column.region == Region::wastes) {
    if (roll < 14 && (soil == sand || soil == red_sand || soil == coarse_dirt)) {
      canvas.set(at, roll < 6 ? dead_bush : short_dry_grass);
    }
  } else if (soil == grass_block || soil == podzol || soil == moss_block || soil == coarse_dirt) {
    if (column.is_road() && soil == coarse_dirt) return;
    if (!plant_field(canvas, plan, column, at, dice)) plant_green(canvas, plan, column, at, roll);
  } else if (soil == mud && roll < 130 && !column.is_cleared) {
    plant_tall(canvas, at, tall_grass);
  }
}

/// Covers the highest block, which may be a roof or a tree.
void cover_top(Canvas& canvas, const Plan& plan, const Column& column) {
  const int top = canvas.top(column.x, column.z);
  const BlockState block = canvas.at({column.x, top, column.z});
  const BlockPos above{column.x, top + 1, column.z};
  if (top <= column.deck + 2 || column.region == Region::wastes) return;
  if (column.region == Region::heights) {
    if (column.ground > 22 && (is_opaque(block) || block == spruce_leaves)) canvas.set(above, snow);
  } else if (is_opaque(block) && plan.dice[33].noise(point_of(above), 6) > 0.24F) {
    canvas.set(above, moss_carpet);
  }
}

}  // namespace

void draw_cover(Canvas& canvas, const Plan& plan, const Column& column) {
  const Dice dice = plan.dice[34].at(column.x, 0, column.z);
  cover_top(canvas, plan, column);
  if (!column.is_flooded) {
    cover_ground(canvas, plan, column, dice);
  } else if (dice.chance(column.region == Region::marsh ? 6 : 1) &&
             canvas.at({column.x, water_level, column.z}) == water) {
    canvas.set_if_empty({column.x, water_level + 1, column.z}, lily_pad);
  }
}

}  // namespace rampart::refuge::landgen
