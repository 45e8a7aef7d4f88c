#include "plugins/refuge/land/designs/design.hpp"

namespace rampart::refuge::landgen {
namespace {

constexpr int corrupted_radius = 14;

/// Covers the ground, ever more thinly towards the rim, and draws veins that run to the middle.
void draw_stain(const Brush& brush, const Paint& ground, const Paint& veins, const Paint& growth) {
  constexpr int radius = corrupted_radius;
  brush.columns({-radius, 0, -radius}, {radius, 0, radius}, [&](int x, int z) {
    const float out = length(point_at(x, z));
    if (out > radius + 0.5F || out + 8 * brush.noise(x, z, 4) > radius - 1) return;
    const float ray = brush.dice(0).noise(unit(point_at(x, z)) * (30 + out), 13);
    brush.set({x, 0, z}, std::abs(ray) * out < 0.45F ? veins : ground);
    if (out > 4) brush.set({x, 1, z}, growth);
  });
}

/// Draws six things in a ring, with room to walk between them.
void draw_round_core(const Brush& brush, void (*draw)(const Brush&)) {
  constexpr std::array<BlockPos, 6> spots{
      {{9, 0, 3}, {3, 0, 10}, {-7, 0, 7}, {-10, 0, -4}, {-2, 0, -9}, {8, 0, -8}}};
  for (const BlockPos spot : spots) draw(brush.at(spot, turns_towards(point_of(spot) * -1)));
}

void draw_floating_rock(const Brush& brush) {
  const int y = brush.dice(0).between(7, 18), radius = brush.dice(1).between(2, 3);
  for (int down = 0; down <= radius; ++down) {
    brush.cylinder({0, y - down, 0}, radius - down, 1, {tuff, smooth_basalt, amethyst_block});
  }
  brush.set({0, y - radius - 1, 0}, BlockState{amethyst_cluster}.with("facing", "down"));
  brush.fill({0, y + 1, 0}, {0, y + 2, 0}, amethyst_block);
  brush.set({0, y + 3, 0}, amethyst_cluster);
  brush.set({1, y + 1, 1}, large_amethyst_bud);
  brush.set({2, y - 5, 1}, smooth_basalt);
  brush.line({0, 1, 0}, {0, 3, -1}, amethyst_block);
  brush.set({0, 4, -1}, amethyst_cluster);
}

void draw_dead_growth(const Brush& brush) {
  const int height = brush.dice(0).between(6, 11);
  const Paint flesh{sculk, sculk, dead_brain_coral_block};
  brush.ball({}, {1, 2, 1}, flesh, 0);
  brush.fill({0, 1, 0}, {0, height - 3, 0}, flesh);
  brush.line({0, height - 3, 0}, {0, height, 3}, bone_block);
  brush.line({0, height - 4, 0}, {2, height - 2, -1}, flesh);
  brush.set({0, height - 1, 3}, hanging(soul_lantern));
  brush.set({2, height - 1, -1}, sculk_catalyst);
}

void draw_aerial(const Brush& brush) {
  const int height = brush.dice(0).between(6, 13);
  brush.fill({0, 1, 0}, {1, 2, -1}, {oxidized_copper, oxidized_copper_grate, weathered_copper});
  brush.fill({0, 3, 0}, {0, height, 0}, {oxidized_cut_copper, oxidized_copper_grate, copper_block});
  brush.set({0, height - 1, 0}, lit(weathered_copper_bulb));
  brush.fill({0, height + 1, 0}, {0, height + 2, 0}, lightning_rod);
  brush.fill({-2, height, 0}, {2, height, 0}, oxidized_copper_bars);
  brush.fill({0, height - 2, 1}, {0, height - 2, 4}, brush.lying(copper_chain, Side::front));
  brush.fill({2, 3, 0}, {2, height - 1, 0}, oxidized_copper_chain);
}

void draw_drift(const Brush& brush) {
  draw_stain(brush, {amethyst_block, purple_concrete_powder, smooth_basalt}, calcite,
             Paint{small_amethyst_bud, medium_amethyst_bud, amethyst_cluster}.sparse(5));
  draw_round_core(brush, draw_floating_rock);
}

void draw_blight(const Brush& brush) {
  draw_stain(brush, {sculk, sculk, soul_soil}, dead_tube_coral_block,
             Paint{BlockState{dead_brain_coral}.with("waterlogged", "false")}.sparse(7));
  draw_round_core(brush, draw_dead_growth);
}

void draw_jamming(const Brush& brush) {
  draw_stain(brush, {oxidized_copper, deepslate_tiles, weathered_copper}, cut_copper,
             Paint{oxidized_lightning_rod}.sparse(3));
  draw_round_core(brush, draw_aerial);
}

}  // namespace

const Design& design_of(Corruption kind) {
  static constexpr std::array<Design, corruption_names.size()> designs{{
      {draw_drift, corrupted_radius, corrupted_radius, Cover::ground},
      {draw_blight, corrupted_radius, corrupted_radius, Cover::ground},
      {draw_jamming, corrupted_radius, corrupted_radius, Cover::ground},
  }};
  return designs.at(static_cast<std::size_t>(kind));
}

}  // namespace rampart::refuge::landgen
