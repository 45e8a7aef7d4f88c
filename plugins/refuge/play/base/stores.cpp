#include "plugins/refuge/play/base/stores.hpp"

#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {

Stores::Stores(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
               WorldState& state, ChunkStates& chunks)
    : gameplay_(gameplay),
      catalog_(catalog),
      land_(land),
      state_(state),
      chunks_(chunks),
      drops_(gameplay.enable<gameplay::Drops>({.lifetime = day_length, .most = 512})),
      containers_(gameplay.enable<gameplay::Containers>(
          {.fill = [this](BlockPos position, Container& empty) { fill(position, empty); }})) {
  for (const auto& [goods, position] : state.drops) {
    drops_.drop(position, catalog.stack_of(goods), Vec3{});
  }
  for (const auto& [at, chunk] : chunks.all()) {
    for (const auto& [position, stash] : chunk.stashes) restore(position, stash);
  }
}

void Stores::restore(BlockPos position, const ChunkState::Stash& stash) {
  gameplay::BlockItems items{position, stash.block};
  for (const auto& [slot, goods] : stash.items) {
    items.slots.resize(slot + 1);
    ItemStack& stack = items.slots[slot] = catalog_.stack_of(goods);
    // An operator may have made the stacks smaller, and nothing is to be lost by that.
    stack.stack_size = stack.count > stack.stack_limit() ? stack.count : stack.stack_size;
  }
  containers_.restore(items);
}

void Stores::fill(BlockPos position, Container& container) {
  const std::optional<Stock> stock = land_.stock_at(position);
  if (!stock || !chunks_.edit(position).looted.insert(position).second) return;
  const Content& content = catalog_.content();
  // The loot follows from the place, so that a crash gives nobody a second roll.
  Random random{state_.seed};
  for (const int coordinate : {position.x, position.y, position.z}) {
    random.state = random.next() ^ static_cast<std::uint64_t>(coordinate);
  }
  const double luck = state_.anyone_has(Skill::scavenger) ? 1.4 : 1;
  std::vector<ItemStack> stacks;
  for (const Goods& goods :
       roll(content, content.loot.at(name_in(stock_names, *stock)), luck, random)) {
    stacks.push_back(catalog_.stack_of(goods));
  }
  gameplay::scatter_in(container, stacks, random);
}

void Stores::capture() {
  for (const gameplay::BlockItems& changed : containers_.take_changes()) {
    auto& stashes = chunks_.edit(changed.position).stashes;
    stashes[changed.position] = {changed.block, catalog_.slots_of(changed.slots)};
    if (stashes[changed.position].items.empty()) stashes.erase(changed.position);
  }
  state_.drops.clear();
  drops_.for_each([this](const ItemStack& stack, Vec3 position) {
    state_.drops.push_back({catalog_.goods_of(stack), position});
  });
}

}  // namespace rampart::refuge
