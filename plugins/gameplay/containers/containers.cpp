#include "plugins/gameplay/containers/containers.hpp"

#include <algorithm>

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/gameplay/drops/drops.hpp"

namespace rampart::gameplay {
namespace {

constexpr int slots_of_half = 27;

Container empty_container(ContainerSite site, Block block) {
  if (site.second) return {ContainerType::chest_9x6, Text::vanilla("container.chestDouble")};
  const ContainerBlock facts = *container_block(block);
  return {facts.type, Text::vanilla(facts.title)};
}

void move_half(Container& from, int from_half, Container& to, int to_half) {
  for (int slot = 0; slot < slots_of_half; ++slot) {
    to.set_item(to_half * slots_of_half + slot, from.take_from(from_half * slots_of_half + slot));
  }
}

}  // namespace

Containers::Containers(Gameplay& gameplay, Settings initial)
    : Feature(gameplay, std::move(initial)), windows_(gameplay) {
  World& world = gameplay.world();
  // It comes before the placing of blocks, which it forestalls by cancelling the click.
  handles_ += world.on({ListenerPriority::late, true}, [this](BlockUse& use) { open(use); });
  handles_ += world.on({ListenerPriority::monitor, true}, [this](const BlockPlace& placed) {
    if (holds_items(placed.state.block())) placed_by_players_.insert(placed.position);
  });
  // A chest that nobody has opened still has its loot to spill.
  handles_ += world.on({ListenerPriority::monitor, true},
                       [this](const BlockBreak& broken) { at(broken.position); });
  handles_ += world.blocks().on_change([this](const ChangedBlocks& changed) { follow(changed); });
}

Container* Containers::at(BlockPos position) {
  const Block block = gameplay_.world().block_at(position).block();
  if (!holds_items(block)) return nullptr;
  const ContainerSite site = site_at(position);
  if (const auto found = stored_.find(position);
      found != stored_.end() && found->second->site == site) {
    return &found->second->container;
  }
  const auto first = take_single(site.first);
  const auto second = site.second ? take_single(*site.second) : nullptr;
  const auto made = store(site, block);
  if (first) move_half(first->container, 0, made->container, 0);
  if (second) move_half(second->container, 0, made->container, 1);
  if (is_furnace(made->container.type())) set_up_furnace_(position, made->container);

  const bool is_placed = placed_by_players_.contains(site.first) &&
                         placed_by_players_.contains(site.second.value_or(site.first));
  if (!first && !second && !is_placed && settings.fill) settings.fill(site.first, made->container);
  return &made->container;
}

Container& Containers::ender_chest(const Player& player) {
  const Uuid id = player.profile().id;
  if (!ender_chests_.contains(id))
    ender_chests_.emplace(id, empty_container({}, Block::ender_chest));
  return ender_chests_.at(id);
}

std::vector<BlockItems> Containers::take_changes() {
  std::vector<BlockItems> changes;
  for (const BlockPos position : std::exchange(gone_, {})) {
    if (!stored_.contains(position)) changes.push_back({position});
  }
  for (const auto& [position, stored] : stored_) {
    const Container& container = stored->container;
    if (std::exchange(stored->reported, container.revision()) == container.revision()) continue;
    const auto [first, second] = stored->site;
    const int size = second ? slots_of_half : container.size();
    for (int slot = 0; slot < container.size(); ++slot) {
      if (slot % size == 0) changes.push_back({slot == 0 ? first : *second, stored->block});
      changes.back().slots.push_back(container.item(slot));
    }
  }
  return changes;
}

void Containers::restore(const BlockItems& items) {
  if (!holds_items(items.block)) throw std::invalid_argument("that block holds no items");
  take_single(items.position);
  const auto made = store({items.position}, items.block);
  Container& container = made->container;
  if (is_furnace(container.type())) set_up_furnace_(items.position, container);
  for (int slot = 0; slot < std::ssize(items.slots); ++slot) {
    container.set_item(slot, items.slots[slot]);
  }
  made->reported = container.revision();
}

void Containers::include_furnaces(std::function<void(BlockPos, Container&)> set_up) {
  set_up_furnace_ = std::move(set_up);
}

bool Containers::holds_items(Block block) const {
  const auto facts = container_block(block);
  return facts && block != Block::ender_chest && (set_up_furnace_ || !is_furnace(facts->type));
}

ContainerSite Containers::site_at(BlockPos position) const {
  const World& world = gameplay_.world();
  const ContainerSite site = claimed_site(position, world.block_at(position));
  if (!site.second) return site;
  const BlockPos other = site.first == position ? *site.second : site.first;
  const bool agrees = world.block_at(other).block() == world.block_at(position).block() &&
                      claimed_site(other, world.block_at(other)) == site;
  return agrees ? site : ContainerSite{position};
}

bool Containers::is_blocked(ContainerSite site) const {
  const auto is_covered = [this](BlockPos position) {
    const World& world = gameplay_.world();
    const Block block = world.block_at(position).block();
    const BlockState above = world.block_at(beside(position, Face::up));
    return (is_chest(block) || block == Block::ender_chest) && is_full_cube(above) &&
           above.light_opacity() == 15;
  };
  return is_covered(site.first) || (site.second && is_covered(*site.second));
}

void Containers::open(BlockUse& use) {
  World& world = gameplay_.world();
  const Block block = world.block_at(use.block).block();
  if (!asks_to_open(use) || (!holds_items(block) && block != Block::ender_chest)) return;
  use.cancelled = true;
  if (is_blocked(site_at(use.block)) || world.emit(ContainerOpen{use.player, use.block}).cancelled)
    return;
  Container* container = block == Block::ender_chest ? &ender_chest(use.player) : at(use.block);
  if (container != nullptr) windows_.open(use.player, *container, site_at(use.block));
}

std::shared_ptr<Containers::Stored> Containers::store(ContainerSite site, Block block) {
  auto made = std::make_shared<Stored>(Stored{site, block, empty_container(site, block)});
  stored_[site.first] = made;
  if (site.second) stored_[*site.second] = made;
  return made;
}

/// Removes and returns what one block holds. The other half of a double chest stays as a single
/// one.
std::shared_ptr<Containers::Stored> Containers::take_single(BlockPos position) {
  const auto found = stored_.find(position);
  if (found == stored_.end()) return nullptr;
  if (const auto both = found->second; both->site.second) {
    move_half(both->container, 0, store({both->site.first}, both->block)->container, 0);
    move_half(both->container, 1, store({*both->site.second}, both->block)->container, 0);
  }
  return std::move(stored_.extract(position).mapped());
}

void Containers::follow(const ChangedBlocks& changed) {
  if (changed.cause != ChangedBlocks::Cause::edited) return;
  const World& world = gameplay_.world();
  std::vector<BlockPos> gone;
  // Positions are ordered by x first, so this range holds the box and little else.
  for (auto each = stored_.lower_bound(changed.low), end = stored_.upper_bound(changed.high);
       each != end; ++each) {
    const auto& [position, stored] = *each;
    const bool is_loaded = gameplay_.world().blocks().is_loaded(chunk_containing(position));
    if (is_loaded && world.block_at(position).block() != stored->block) gone.push_back(position);
  }
  for (const BlockPos position : gone) {
    const auto broken = take_single(position);
    gone_.insert(position);
    auto* drops = gameplay_.find<Drops>();
    if (!broken || !settings.spills || drops == nullptr) continue;
    for (const ItemStack& stack : broken->container.clear()) drops->drop_from(position, stack);
  }
}

std::vector<ItemStack> scatter_in(Container& container, std::span<const ItemStack> stacks,
                                  Random& random) {
  std::vector<ItemStack> left_over;
  for (const ItemStack& stack : stacks) {
    std::vector<int> free;
    for (int slot = 0; slot < container.size(); ++slot) {
      if (container.item(slot).empty() && container.capacity(slot, stack) > 0) free.push_back(slot);
    }
    ItemStack rest = stack;
    while (!rest.empty() && !free.empty()) {
      const auto picked = free.begin() + random.between(0, static_cast<int>(free.size()) - 1);
      rest = container.add_to(*picked, std::move(rest));
      free.erase(picked);
    }
    if (!rest.empty()) left_over.push_back(std::move(rest));
  }
  return left_over;
}

}  // namespace rampart::gameplay
