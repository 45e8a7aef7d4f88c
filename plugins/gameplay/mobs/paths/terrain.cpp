#include "plugins/gameplay/mobs/paths/terrain.hpp"

#include <cmath>
#include <numbers>

#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/gameplay/physics/collision.hpp"

namespace rampart::gameplay {
namespace {

/// Each is a quarter turn from the one before, so two in a row add up to a diagonal.
constexpr std::array<BlockPos, 4> level_sides{{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};
constexpr float cost_in_water = 4, cost_of_height = 0.5F;

bool is_avoided(const BlockFacts& facts) {
  using enum Block;
  constexpr std::array avoided{fire,   soul_fire,        campfire,    soul_campfire, magma_block,
                               cactus, sweet_berry_bush, powder_snow, wither_rose};
  return facts.fluid == Fluid::lava || std::ranges::find(avoided, facts.block) != avoided.end();
}

/// Grass covers much of a land, and is no more in the way than air.
bool is_as_air(BlockState state) {
  if (state == BlockState{}) return true;
  const BlockFacts& facts = block_facts(state);
  return !is_solid(state) && facts.fluid == Fluid::none && !is_avoided(facts);
}

Step step_between(const Foothold& from, const Foothold& to, float length) {
  const auto height = static_cast<float>(std::abs(to.feet.y - from.feet.y));
  return {from, length * (to.is_in_water ? cost_in_water : 1) + height * cost_of_height};
}

}  // namespace

Terrain::Terrain(BlockView blocks, const Walker& walker, const PathCosts* costs)
    : blocks_(blocks),
      walker_(walker),
      costs_(costs),
      columns_(static_cast<int>(std::ceil(walker.width))),
      offset_(columns_ % 2 == 0 ? 1 : 0.5) {}

Box Terrain::box_at(Vec3 feet) const {
  return Box::standing_at(feet, walker_.width, walker_.height);
}

// The block below counts too, since a full block ends where the cell begins, and a fence within it.
std::optional<double> Terrain::floor_in(BlockPos cell, Vec3 middle) const {
  const Box column = Box::standing_at(middle - Vec3{.y = 1}, walker_.width, 1.5).grown(-1e-4);
  std::optional<double> floor;
  for_each_block_in(column, [&](BlockPos block) {
    for (const Box& part : collision_shape(blocks_.block_at(block))) {
      const Box placed = part + corner_of(block);
      const double top = placed.high.y;
      const bool is_under = placed.low.x < column.high.x && placed.high.x > column.low.x &&
                            placed.low.z < column.high.z && placed.high.z > column.low.z;
      if (is_under && top >= cell.y && top < cell.y + 1) floor = std::max(floor.value_or(top), top);
    }
  });
  return floor;
}

bool Terrain::is_harmful(const Box& box) const {
  bool found = false;
  for_each_block_in(box.grown(-1e-4).swept({.y = -0.1}), [&](BlockPos block) {
    const BlockState state = blocks_.block_at(block);
    found = found || (state != BlockState{} && is_avoided(block_facts(state)));
  });
  return found;
}

bool Terrain::is_plain_column(BlockPos cell) const {
  const BlockState below = blocks_.block_at(cell + BlockPos{.y = -1});
  if (!is_full_cube(below) || is_avoided(block_facts(below))) return false;
  for (int up = 0; static_cast<float>(up) < walker_.height; ++up) {
    if (!is_as_air(blocks_.block_at(cell + BlockPos{.y = up}))) return false;
  }
  return true;
}

std::optional<Foothold> Terrain::plain_foothold_at(BlockPos cell) const {
  for (int x = (1 - columns_) / 2; x <= columns_ / 2; ++x) {
    for (int z = (1 - columns_) / 2; z <= columns_ / 2; ++z) {
      if (!is_plain_column(cell + BlockPos{x, 0, z})) return std::nullopt;
    }
  }
  return Foothold{
      .cell = cell, .feet = corner_of(cell) + Vec3{offset_, 0, offset_}, .is_plain = true};
}

std::optional<Foothold> Terrain::foothold_at(BlockPos cell) const {
  const BlockState state = blocks_.block_at(cell);
  if (is_full_cube(state)) return std::nullopt;
  if (is_as_air(state)) {
    if (columns_ == 1 && !is_solid(blocks_.block_at(cell + BlockPos{.y = -1}))) return std::nullopt;
    if (const auto plain = plain_foothold_at(cell)) return plain;
  }
  const bool is_in_water = block_facts(state).fluid == Fluid::water;
  return is_in_water && !walker_.swims ? std::nullopt : foothold_by_shapes(cell, is_in_water);
}

std::optional<Foothold> Terrain::foothold_by_shapes(BlockPos cell, bool is_in_water) const {
  Vec3 feet = corner_of(cell) + Vec3{offset_, 0, offset_};
  const std::optional<double> floor = floor_in(cell, feet);
  const bool floats =
      is_in_water && block_facts(blocks_.block_at(cell + BlockPos{.y = 1})).fluid != Fluid::water;
  if (!floor && !floats) return std::nullopt;
  feet.y = floor.value_or(feet.y);
  if (collides(blocks_, box_at(feet)) || is_harmful(box_at(feet))) return std::nullopt;
  return Foothold{cell, feet, is_in_water};
}

// A body can stand on an edge with its middle over the air, so its corners are tried too.
std::optional<Foothold> Terrain::foothold_under(Vec3 feet, int depth) const {
  const double reach = std::min(walker_.width / 2.0, 0.5) - 1e-4;
  const Vec3 middle = feet + Vec3{0.5 - offset_, 1e-3, 0.5 - offset_};
  for (int down = 0; down <= depth; ++down) {
    for (const Vec3 side : {Vec3{}, {1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
      const BlockPos cell = block_containing(middle + side * reach) + BlockPos{.y = -down};
      if (const auto found = foothold_at(cell)) return found;
    }
  }
  return std::nullopt;
}

// The walker goes across at the height of the higher foothold, and up or down at the lower one.
bool Terrain::can_step(const Foothold& from, const Foothold& to) const {
  const double rise = to.feet.y - from.feet.y;
  if (rise > walker_.highest_climb || -rise > walker_.deepest_drop) return false;
  const Vec3 low = rise > 0 ? from.feet : to.feet, high = rise > 0 ? to.feet : from.feet;
  const Box above_low = box_at({low.x, high.y, low.z});
  return !collides(blocks_, above_low.joined(box_at(high))) &&
         (std::abs(rise) <= walker_.height || !collides(blocks_, above_low.joined(box_at(low))));
}

// The walker goes across at the higher of the two levels, and then down if `to` is lower.
template <class Visit>
void Terrain::for_each_obstacle(Vec3 from, Vec3 to, Visit visit) const {
  const Box end = box_at(to);
  from.y = to.y = std::max(from.y, to.y);
  const Box passage = box_at(from).joined(box_at(to));
  for_each_block_in(passage.joined(end), [&](BlockPos block) {
    const BlockState state = blocks_.block_at(block);
    if (collides(state, block, passage) || collides(state, block, end)) visit(block, state);
  });
}

std::optional<BlockPos> Terrain::obstacle_between(Vec3 from, Vec3 to) const {
  std::optional<BlockPos> highest;
  if (breaks_blocks())
    for_each_obstacle(from, to, [&](BlockPos block, BlockState) { highest = block; });
  return highest;
}

std::optional<Foothold> Terrain::walled_up_foothold_at(BlockPos cell) const {
  if (!is_full_cube(blocks_.block_at(cell + BlockPos{.y = -1}))) return std::nullopt;
  const Vec3 feet = corner_of(cell) + Vec3{offset_, 0, offset_};
  if (!collides(blocks_, box_at(feet)) || is_harmful(box_at(feet))) return std::nullopt;
  return Foothold{.cell = cell, .feet = feet, .is_walled_up = true};
}

// What stands in `from` itself was paid for by the step that led there.
std::optional<float> Terrain::cost_of_breaking(const Foothold& from, const Foothold& to) const {
  std::optional<float> sum = 0;
  for_each_obstacle(from.feet, to.feet, [&](BlockPos block, BlockState state) {
    if (!sum || collides(state, block, box_at(from.feet))) return;
    const std::optional<float> cost = costs_->breaking(block);
    sum = cost ? std::optional(*sum + *cost) : std::nullopt;
  });
  return sum;
}

// A path digs down to a cellar, but never up out of the ground, or it would pass under every wall.
void Terrain::add_breaches_to(const Foothold& to, std::vector<Step>& steps) const {
  const auto step_from = [&](BlockPos cell) {
    const auto found =
        std::ranges::find(steps, cell, [](const Step& step) { return step.from.cell; });
    return found != steps.end() ? &*found : nullptr;
  };
  for (const BlockPos side : level_sides) {
    const Step* level = step_from(to.cell + side);
    if (level != nullptr && level->from.is_plain) continue;
    for (int up = -1; up <= 1; ++up) {
      const BlockPos cell = to.cell + side + BlockPos{.y = up};
      if (step_from(cell) != nullptr) continue;
      auto from = foothold_at(cell);
      if (!from && up >= 0) from = walled_up_foothold_at(cell);
      if (!from || to.feet.y - from->feet.y > walker_.highest_climb) continue;
      if (const auto cost = cost_of_breaking(*from, to)) {
        steps.push_back({*from, step_between(*from, to, 1).cost + *cost});
      }
    }
  }
}

void Terrain::find_steps_to(const Foothold& to, std::vector<Step>& steps) const {
  steps.clear();
  if (!to.is_walled_up) add_walks_to(to, steps);
  if (breaks_blocks()) add_breaches_to(to, steps);
  if (costs_ == nullptr || !costs_->toll) return;
  const float toll = costs_->toll(to.cell);
  for (Step& step : steps) step.cost += toll;
}

void Terrain::add_walks_to(const Foothold& to, std::vector<Step>& steps) const {
  const auto lowest = static_cast<int>(std::floor(to.feet.y - walker_.highest_climb));
  int highest = to.cell.y;
  // Nothing drops to `to` through a ceiling.
  while (highest + 1 <= to.feet.y + walker_.deepest_drop &&
         !is_full_cube(blocks_.block_at(BlockPos{to.cell.x, highest + 1, to.cell.z}))) {
    ++highest;
  }

  std::array<bool, level_sides.size()> is_level{}, is_plain{};
  for (std::size_t side = 0; side < level_sides.size(); ++side) {
    BlockPos cell = to.cell + level_sides[side];
    // Nor does anything climb to it through a floor.
    while (cell.y > lowest && !is_full_cube(blocks_.block_at(cell))) --cell.y;
    for (; cell.y <= highest; ++cell.y) {
      const auto from = foothold_at(cell);
      if (!from) continue;
      const bool is_same_level = cell.y == to.cell.y;
      // The air that a plain foothold has above it holds no other.
      if (from->is_plain) cell.y += static_cast<int>(std::ceil(walker_.height)) - 1;
      const bool are_both_plain = is_same_level && from->is_plain && to.is_plain;
      if (!are_both_plain && !can_step(*from, to)) continue;
      is_plain[side] = is_plain[side] || are_both_plain;
      steps.push_back(step_between(*from, to, 1));
      is_level[side] = is_level[side] || is_same_level;
    }
  }
  // A diagonal needs both cells beside it, so that it cuts no corner of a wall, a pit or a fire.
  for (std::size_t side = 0; side < level_sides.size(); ++side) {
    const std::size_t next = (side + 1) % level_sides.size();
    if (!is_level[side] || !is_level[next]) continue;
    const auto from = foothold_at(to.cell + level_sides[side] + level_sides[next]);
    if (from && ((from->is_plain && is_plain[side] && is_plain[next]) || can_step(*from, to))) {
      steps.push_back(step_between(*from, to, std::numbers::sqrt2_v<float>));
    }
  }
}

}  // namespace rampart::gameplay
