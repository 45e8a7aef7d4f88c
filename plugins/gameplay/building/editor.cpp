#include "plugins/gameplay/building/editor.hpp"

#include <utility>

#include "plugins/gameplay/building/placement/neighbours.hpp"
#include "plugins/gameplay/building/placement/support.hpp"
#include "plugins/gameplay/building/placement/water.hpp"
#include "plugins/gameplay/drops/drops.hpp"

namespace rampart::gameplay {
namespace {

/// A world as it was before one block changed.
struct WorldBefore {
  const World& world;
  BlockPos position;
  BlockState state;

  BlockState block_at(BlockPos asked) const {
    return asked == position ? state : world.block_at(asked);
  }
};

}  // namespace

BlockEditor::BlockEditor(Gameplay& gameplay, const BuildingSettings& settings,
                         std::function<void(BlockPos)> on_change)
    : gameplay_(gameplay), settings_(settings), on_change_(std::move(on_change)) {}

bool BlockEditor::is_placed(BlockPos position) const {
  const auto found = placed_.find(position);
  return found != placed_.end() && found->second == block_of(world_.block_at(position));
}

bool BlockEditor::allows_breaking(BlockPos position) const {
  if (settings_.region && !settings_.region->contains(position)) return false;
  if (settings_.only_placed && is_placed(position)) return true;
  if (!settings_.breakable) return !settings_.only_placed;
  return settings_.breakable->contains(block_of(world_.block_at(position)));
}

bool BlockEditor::allows_placing(Block block) const {
  return !settings_.placeable || settings_.placeable->contains(block);
}

bool BlockEditor::allows_placing_at(BlockPos position) const {
  if (position.y < world_.blocks().min_y() || position.y > world_.blocks().max_y()) return false;
  if (settings_.max_height && position.y > *settings_.max_height) return false;
  return !settings_.region || settings_.region->contains(position);
}

void BlockEditor::set(BlockPos position, BlockState state) {
  std::vector<Change> changes;
  apply(position, state, changes);
  follow(std::move(changes));
}

void BlockEditor::apply(BlockPos position, BlockState state, std::vector<Change>& changes) {
  const BlockState before = world_.block_at(position);
  if (state == before) return;
  world_.set_block(position, state);
  changes.push_back({position, before});
}

void BlockEditor::follow(std::vector<Change> changes) {
  for (std::size_t next = 0; next < changes.size(); ++next) {
    const Change change = changes[next];
    if (!is_placed(change.position)) placed_.erase(change.position);
    on_change_(change.position);
    for (const Face side : all_faces) {
      apply(beside(change.position, side), react(change, side), changes);
    }
  }
}

// Only what this change has caused counts, so a map keeps its floating torches and odd fences.
BlockState BlockEditor::react(const Change& change, Face side) {
  const BlockPos position = beside(change.position, side);
  const BlockState state = world_.block_at(position);
  if (state.is_air()) return state;

  const bool has_lost_half = family_of(state) != BlockFamily::chest &&
                             partner_of(state) == opposite(side) &&
                             block_of(change.before) == block_of(state) &&
                             block_of(world_.block_at(change.position)) != block_of(state);
  if (has_lost_half) return left_behind(state);

  const WorldBefore before{world_, change.position, change.before};
  if (!is_supported(world_, position, state) && is_supported(before, position, state)) {
    world_.blocks().show_breaking(position, state);
    drop(position, collapse_loot(position));
    return left_behind(state);
  }
  const BlockState shaped = shaped_by_neighbours(world_, position, state);
  return shaped == state || shaped == shaped_by_neighbours(before, position, state) ? state
                                                                                    : shaped;
}

void BlockEditor::place(BlockPos position, BlockState state) {
  set(position, state);
  count_as_placed(position, state);
}

void BlockEditor::count_as_placed(BlockPos position, BlockState state) {
  placed_[position] = block_of(state);
}

std::vector<ItemStack> BlockEditor::loot(BlockState state, const Harvest& harvest) {
  if (!settings_.drops) return {};
  if (state.get("half") == "upper") state = state.with("half", "lower");
  if (state.get("part") == "foot") state = state.with("part", "head");
  return loot_of(state, harvest, gameplay_.random());
}

std::vector<ItemStack> BlockEditor::collapse_loot(BlockPos position) {
  const BlockState state = world_.block_at(position);
  return world_.emit(BlockCollapse{position, state, loot(state, {})}).drops;
}

void BlockEditor::remove(BlockPos position, const std::vector<ItemStack>& items,
                         const Player* breaker) {
  const BlockState state = world_.block_at(position);
  world_.blocks().show_breaking(position, state, breaker);
  set(position, left_behind(state));
  drop(position, items);
}

void BlockEditor::drop(BlockPos position, const std::vector<ItemStack>& items) {
  for (const ItemStack& item : items) gameplay_.require<Drops>().drop_from(position, item);
}

}  // namespace rampart::gameplay
