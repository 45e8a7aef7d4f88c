#include "plugins/gameplay/drops/drops.hpp"

#include <algorithm>
#include <utility>

#include "plugins/api/events.hpp"
#include "plugins/gameplay/drops/loose_entity.hpp"

namespace rampart::gameplay {
namespace {

constexpr Ticks thrown_pick_up_delay{40}, merge_period{10};
constexpr Vec3 merge_reach{0.5, 0, 0.5};

bool burns_items(BlockState state) {
  const Block block = block_facts(state).block;
  return block == Block::lava || block == Block::fire || block == Block::soul_fire;
}

bool is_fireproof(Item item) {
  return item == Item::ancient_debris || name_of(item).starts_with("netherite_");
}

}  // namespace

struct Drops::Drop {
  ItemStack item;
  LooseEntity loose;
  Ticks dropped_at, free_at;

  Box box() const { return loose.body().box(); }
  bool is_among(const ItemMatch& match, const std::optional<Box>& region) const {
    return (!region || region->overlaps(box())) && match(item);
  }
  void set_count(int count) {
    item.count = count;
    if (count > 0) loose.entity().set(meta::displayed_item, item);
  }
  bool has_room() const { return !item.empty() && item.count < item.stack_limit(); }

  /// The stack lasts as long as the younger would, and waits as long as either.
  void absorb(Drop& other) {
    set_count(item.count + other.item.count);
    other.set_count(0);
    dropped_at = std::max(dropped_at, other.dropped_at);
    free_at = std::max(free_at, other.free_at);
  }
};

Drops::Drops(Gameplay& gameplay, Settings initial) : Feature(gameplay, initial) {
  World& world = gameplay.world();
  handles_ += world.on({.priority = ListenerPriority::early}, [this](ItemDrop& wish) {
    if (settings.players_drop) wish.allowed = true;
  });
  handles_ +=
      world.on([this](const ItemDropped& dropped) { throw_from(dropped.player, dropped.item); });
}

Drops::~Drops() = default;

void Drops::drop(Vec3 position, const ItemStack& item, std::optional<Vec3> velocity,
                 Ticks pick_up_delay) {
  if (item.empty()) return;
  const int limit = item.stack_limit();
  validate(with_count(item, std::min(item.count, limit)));
  World& world = gameplay_.world();
  for (int left = item.count; left > 0; left -= limit) {
    const Vec3 start = velocity ? *velocity : Vec3{random_offset(0.1), 0.2, random_offset(0.1)};
    LooseEntity loose(world,
                      {.type = EntityType::item, .location = {position, {}}, .velocity = start});
    drops_.push_back(std::make_unique<Drop>(
        Drop{item, std::move(loose), world.age(), world.age() + pick_up_delay}));
    drops_.back()->set_count(std::min(left, limit));
  }
}

void Drops::drop_from(BlockPos block, const ItemStack& item) {
  const Vec3 offset{random_offset(0.25), random_offset(0.25) - 0.125, random_offset(0.25)};
  drop(center_of(block) + offset, item);
}

void Drops::scatter(Vec3 position, const ItemStack& item) {
  const Vec3 side = direction_of({static_cast<float>(random_offset(180)), 0});
  drop(position, item, side * (gameplay_.uniform() / 2) + Vec3{.y = 0.2}, thrown_pick_up_delay);
}

void Drops::throw_from(const Player& player, const ItemStack& item) {
  const Vec3 wobble{random_offset(0.02), random_offset(0.05) + 0.1, random_offset(0.02)};
  drop(player.eye_position() - Vec3{.y = 0.3}, item,
       direction_of(player.location().rotation) * 0.3 + wobble, thrown_pick_up_delay);
}

void Drops::give(Player& player, const ItemStack& item) {
  throw_from(player, player.inventory().give(item));
}

void Drops::for_each(const std::function<void(const ItemStack&, Vec3)>& visit) const {
  for (const auto& drop : drops_) {
    if (!drop->item.empty()) visit(drop->item, drop->loose.body().position);
  }
}

int Drops::count(const ItemMatch& match, std::optional<Box> region) const {
  int sum = 0;
  for (const auto& drop : drops_) sum += drop->is_among(match, region) ? drop->item.count : 0;
  return sum;
}

std::vector<ItemStack> Drops::take(const ItemMatch& match, std::optional<Box> region) {
  std::vector<ItemStack> taken;
  for (const auto& drop : drops_) {
    if (drop->is_among(match, region)) taken.push_back(std::exchange(drop->item, {}));
  }
  return taken;
}

void Drops::destroy_if(const std::function<bool(const Box&)>& is_hit, DropLost::Cause cause) {
  for (std::size_t index = 0, end = drops_.size(); index < end; ++index) {
    Drop& drop = *drops_[index];
    if (!drop.item.empty() && is_hit(drop.box())) lose(drop, cause);
  }
}

void Drops::tick() {
  if (drops_.empty()) return;
  move_all();
  const bool is_merge_due = gameplay_.world().age() % merge_period == Ticks{};
  if (settings.merge && is_merge_due && std::exchange(has_moved_since_merge_, false)) merge_all();
  for (Creature* collector : gameplay_.creatures().players()) offer_to(*collector);

  const auto is_gone = [](const auto& drop) { return drop->item.empty(); };
  std::erase_if(drops_, is_gone);
  const auto surplus = std::ssize(drops_) - std::max(settings.most, 0);
  if (surplus <= 0) return;
  for (int index = 0; index < surplus; ++index) lose(*drops_[index], DropLost::Cause::crowded_out);
  std::erase_if(drops_, is_gone);
}

double Drops::random_offset(double most) {
  return (2 * gameplay_.uniform() - 1) * most;
}

void Drops::lose(Drop& drop, DropLost::Cause cause) {
  if (drop.item.empty()) return;
  gameplay_.world().emit(DropLost{std::exchange(drop.item, {}), drop.loose.body().position, cause});
}

void Drops::move_all() {
  const WorldBlocks& blocks = gameplay_.world().blocks();
  const BlockReader reader{blocks};
  const Ticks now = gameplay_.world().age();
  for (std::size_t index = 0, end = drops_.size(); index < end; ++index) {
    Drop& drop = *drops_[index];
    // Where nothing is loaded, every block reads as a barrier, which would push it out.
    if (!blocks.is_loaded(chunk_containing(block_containing(drop.loose.body().position)))) {
      drop.dropped_at += Ticks{1};
      continue;
    }
    has_moved_since_merge_ = has_moved_since_merge_ || !drop.loose.is_resting();
    drop.loose.tick(reader, blocks.revision());
    const Vec3 position = drop.loose.body().position;
    if (now - drop.dropped_at >= settings.lifetime) {
      lose(drop, DropLost::Cause::expired);
    } else if (is_in_void(blocks, position)) {
      lose(drop, DropLost::Cause::fell_into_void);
    } else if (burns_items(reader.at(block_containing(position))) &&
               !is_fireproof(drop.item.type)) {
      lose(drop, DropLost::Cause::burned);
    }
  }
}

// In the order of their types and then along x, a stack's partners follow it closely.
void Drops::merge_all() {
  std::vector<Drop*> open;
  for (const auto& drop : drops_) {
    if (drop->has_room()) open.push_back(drop.get());
  }
  std::ranges::stable_sort(open, {}, [](const Drop* drop) {
    return std::pair{drop->item.type, drop->loose.body().position.x};
  });
  for (auto each = open.begin(); each != open.end(); ++each) {
    Drop& drop = **each;
    const Box reach = drop.box().grown(merge_reach);
    for (auto next = each + 1; next != open.end() && drop.has_room(); ++next) {
      Drop& other = **next;
      if (other.item.type != drop.item.type || other.box().low.x >= reach.high.x) break;
      if (other.item.empty() || drop.item.count + other.item.count > drop.item.stack_limit() ||
          !reach.overlaps(other.box()) || !same_kind(drop.item, other.item)) {
        continue;
      }
      if (other.item.count > drop.item.count) {
        other.absorb(drop);
      } else {
        drop.absorb(other);
      }
    }
  }
}

void Drops::offer_to(Creature& collector) {
  if (!collector.is_active()) return;
  World& world = gameplay_.world();
  Player& player = *collector.player();
  const Box reach = pick_up_box(collector);
  for (std::size_t index = 0, end = drops_.size(); index < end; ++index) {
    Drop& drop = *drops_[index];
    if (!reach.overlaps(drop.box()) || drop.item.empty() || world.age() < drop.free_at) continue;
    const int offered = std::min(drop.item.count, player.inventory().room_for(drop.item));
    if (offered == 0) continue;
    const EntityId id = drop.loose.entity().id();
    if (world.emit(ItemPickUp{player, with_count(drop.item, offered), id}).cancelled) continue;
    // A listener may have taken the stack, filled the inventory or killed the player.
    if (!collector.is_active()) return;
    if (drop.item.empty()) continue;
    const ItemStack rest = player.inventory().give(with_count(drop.item, offered));
    const int taken = offered - (rest.empty() ? 0 : rest.count);
    if (taken == 0) continue;
    world.entities().show_pick_up(id, player.id(), taken);
    drop.set_count(drop.item.count - taken);
  }
}

}  // namespace rampart::gameplay
