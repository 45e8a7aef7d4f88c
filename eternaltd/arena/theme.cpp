#include "eternaltd/arena/theme.hpp"

namespace etd::arena {

Palette palette_of(content::Theme theme) {
  using enum Block;
  const std::array<Palette, content::theme_names.size()> palettes{{
      {.biome = rampart::Biome::plains,
       .turf = grass_block,
       .soil = dirt,
       .strata = {stone, andesite, tuff, deepslate},
       .cells = {smooth_sandstone, stripped_birch_wood},
       .masonry = {stone_bricks, stone_bricks, stone_bricks, mossy_stone_bricks},
       .path = {dirt_path},
       .boulders = {mossy_cobblestone, cobblestone, andesite},
       .hedge = {azalea_leaves, azalea_leaves, flowering_azalea_leaves},
       .shore = {sand, sand, clay},
       .stairs = stone_brick_stairs,
       .planks = spruce_planks,
       .roof = dark_oak_planks,
       .post = spruce_fence,
       .lamp = lantern,
       .plaster = calcite,
       .liquid = water,
       .floating_plant = lily_pad,
       .grasses = {short_grass, short_grass, short_grass, fern},
       .flowers = {poppy, dandelion, oxeye_daisy, cornflower, allium, azure_bluet, pink_tulip},
       .trees = {{oak_log, oak_leaves},
                 {oak_log, oak_leaves},
                 {birch_log, birch_leaves},
                 {oak_log, flowering_azalea_leaves},
                 {cherry_log, cherry_leaves}}},
  }};
  return palettes[static_cast<std::size_t>(theme)];
}

}  // namespace etd::arena
