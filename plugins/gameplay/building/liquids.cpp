#include "plugins/gameplay/building/liquids.hpp"

#include "plugins/gameplay/building/placement/flow.hpp"
#include "plugins/gameplay/building/placement/water.hpp"

namespace rampart::gameplay {

void Liquids::disturb(BlockPos position) {
  schedule(position);
  for (const Face side : all_faces) schedule(beside(position, side));
}

void Liquids::schedule(BlockPos position) {
  const BlockState state = world_.block_at(position);
  if (!is_liquid(state) || !waiting_.insert(position).second) return;
  due_.emplace(world_.age() + flow_delay(block_facts(state).fluid), position);
}

void Liquids::tick() {
  // A flood slows down, rather than holding up the other worlds of the worker.
  constexpr int most_in_a_tick = 64;
  for (int moved = 0; moved < most_in_a_tick && !due_.empty(); ++moved) {
    const auto [time, position] = *due_.begin();
    if (time > world_.age()) return;
    due_.erase(due_.begin());
    waiting_.erase(position);
    flow(position);
  }
}

void Liquids::flow(BlockPos position) {
  for (const auto& [target, state] : flow_from(world_, position)) {
    const BlockState existing = world_.block_at(target);
    if (target != position && !editor_.allows_placing_at(target)) continue;
    if (!existing.is_air() && !is_liquid(existing)) {
      if (!editor_.allows_breaking(target)) continue;
      const bool is_washed_away = block_of(state) == Block::water;
      editor_.remove(target,
                     is_washed_away ? editor_.collapse_loot(target) : std::vector<ItemStack>{});
    }
    // The stone that lava leaves can be dug away again, where the map's own cannot.
    if (state.is_air() || is_liquid(state)) {
      editor_.set(target, state);
    } else {
      editor_.place(target, state);
    }
  }
}

}  // namespace rampart::gameplay
