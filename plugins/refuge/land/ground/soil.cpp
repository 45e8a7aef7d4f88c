#include "plugins/refuge/land/ground/ground.hpp"

namespace rampart::refuge::landgen {
namespace {

struct Soil {
  Block top, below = dirt;
};

Soil farmland_soil(const Plan& plan, const Column& column, float patch) {
  if (column.ground <= water_level) return {patch > 0.1F ? gravel : patch > -0.1F ? sand : mud};
  if (field_at(plan, column) == Field::furrow) return {coarse_dirt};
  if (column.woods > 0.8F && patch > 0.15F) return {podzol};
  return {patch < -0.48F ? coarse_dirt : grass_block};
}

Soil city_soil(const Column& column, float patch, Dice dice) {
  if (column.is_flooded) return {gravel};
  if (patch > (column.is_terraced ? 0.05F : 0.36F)) {
    return {dice.pick({gravel, gravel, andesite, cobblestone, tuff})};
  }
  return {patch < -0.33F ? coarse_dirt : grass_block};
}

Soil marsh_soil(const Column& column, float patch) {
  if (column.is_flooded) return {patch > 0.3F ? clay : mud, mud};
  if (patch > (column.ground == water_level ? -0.1F : 0.2F)) return {mud, mud};
  return {patch > 0.14F ? muddy_mangrove_roots : patch < -0.35F ? podzol : grass_block, mud};
}

/// The blast has fused the crater's floor, and scorched the sand in rays round it.
Soil wastes_soil(const Plan& plan, const Column& column, float patch, Dice dice) {
  const Point point = point_at(column.x, column.z);
  const float out = plan.relief.distance_to_crater(point);
  if (out < 2.2F * crater_radius) {
    const Point ray = unit(point - plan.layout.middle_of(Place::reactor));
    const float heat =
        out / crater_radius + plan.dice[11].noise(ray * 100, 13) * out / 130 + 0.25F * patch;
    if (heat < 0.95F && std::abs(patch) < 0.008F) return {crying_obsidian, blackstone};
    if (heat < 0.95F && patch > 0.36F) {
      return {dice.pick({purple_stained_glass, black_stained_glass, black_stained_glass}),
              obsidian};
    }
    if (heat < 0.7F) return {dice.pick({blackstone, blackstone, smooth_basalt}), blackstone};
    if (heat < 1.05F) return {dice.pick({smooth_basalt, tuff, gray_terracotta}), blackstone};
    if (heat < 1.2F) return {dice.pick({terracotta, red_sand, brown_terracotta}), terracotta};
    if (heat < 1.4F) return {red_sand, red_sandstone};
  }
  if (patch > 0.55F)
    return {dice.pick({glass, green_stained_glass, cyan_stained_glass}), sandstone};
  const float crust = plan.dice[12].noise(point, 55) + 0.3F * patch;
  if (crust > 0.33F) return {dice.pick({packed_mud, packed_mud, coarse_dirt}), sandstone};
  return {crust > 0.27F ? smooth_sandstone : sand, sandstone};
}

Soil heights_soil(const Column& column, float patch) {
  if (patch > 0.5F && !column.is_cleared) return {patch > 0.58F ? stone : andesite, stone};
  if (column.ground + 14 * patch > 23) return {snow_block, stone};
  return {patch > 0.3F ? gravel : patch > 0 ? podzol : grass_block};
}

Soil soil_of(const Plan& plan, const Column& column, Dice dice) {
  const float patch = plan.dice[10].noise(point_at(column.x, column.z), 9);
  switch (column.region) {
    case Region::farmland:
      return farmland_soil(plan, column, patch);
    case Region::city:
      return city_soil(column, patch, dice);
    case Region::marsh:
      return marsh_soil(column, patch);
    case Region::wastes:
      return wastes_soil(plan, column, patch, dice);
    case Region::heights:
      break;
  }
  return heights_soil(column, patch);
}

Block rock_at(const Plan& plan, Region region, BlockPos at) {
  if (region == Region::wastes) {
    return plan.dice[13][at.y].pick(
        {terracotta, terracotta, orange_terracotta, sandstone, white_terracotta, red_terracotta});
  }
  const int vein = plan.dice[13].at(at.x >> 1, at.y >> 1, at.z >> 1).between(0, 99);
  return vein < 5 ? coal_ore : vein < 25 ? andesite : vein < 33 ? tuff : stone;
}

}  // namespace

Field field_at(const Plan& plan, const Column& column) {
  if (column.region != Region::farmland || column.woods > 0.3F || column.is_cleared ||
      column.is_terraced || column.to_road < 3 || column.ground <= water_level + 1) {
    return Field::none;
  }
  constexpr int width = 44, depth = 31;
  const int row = divided_down(column.z, depth);
  const int x = column.x + plan.dice[14][row].between(0, width);
  if (modulo(x, width) == 0 || modulo(column.z, depth) == 0) return Field::hedge;
  const Dice dice = plan.dice[15].at(divided_down(x, width), 0, row);
  const Field crop = dice[0].pick(
      {Field::meadow, Field::meadow, Field::stubble, Field::stubble, Field::sunflowers});
  const bool is_furrow = modulo(dice[1].chance(50) ? x : column.z, 3) == 0;
  return crop != Field::meadow && is_furrow ? Field::furrow : crop;
}

void draw_soil(Canvas& canvas, const Plan& plan, const Column& column, int drop) {
  const int x = column.x, z = column.z, top = column.ground;
  canvas.fill_up({x, 1, z}, top, stone);
  if (drop >= 2 && top > water_level + 4) {
    for (int y = top - drop; y <= top; ++y) {
      canvas.set({x, y, z}, rock_at(plan, column.region, {x, y, z}));
    }
  } else {
    const Soil soil = soil_of(plan, column, plan.dice[16].at(x, 0, z));
    canvas.fill_up({x, top - 2, z}, top - 1, soil.below);
    canvas.set({x, top, z}, soil.top);
  }
  canvas.set({x, 0, z}, bedrock);
}

void draw_water(Canvas& canvas, const Column& column) {
  if (!column.is_flooded) return;
  for (int y = column.ground + 1; y <= water_level; ++y) {
    canvas.set_if_empty({column.x, y, column.z}, water);
  }
}

}  // namespace rampart::refuge::landgen
