#include "plugins/gameplay/mobs/mobs.hpp"

#include <algorithm>

namespace rampart::gameplay {
namespace {

constexpr double push_speed = 0.03;
/// A mob is compared with so many others at most, so a dense crowd costs no more than a loose one.
constexpr std::size_t most_pushed = 3;

/// Names the square of two by two blocks that holds `position`, on a grid that is moved by `shift`.
std::uint64_t square_of(Vec3 position, int shift) {
  const BlockPos block = block_containing(position);
  return std::uint64_t{static_cast<std::uint32_t>((block.x + (shift & 1)) >> 1)} << 32 |
         static_cast<std::uint32_t>((block.z + (shift >> 1 & 1)) >> 1);
}

}  // namespace

Mobs::Mobs(Gameplay& gameplay, Settings initial)
    : Feature(gameplay, initial), routes_(gameplay.world().blocks()) {}

Mob& Mobs::spawn(EntityType type, const Location& location, std::vector<Goal> goals) {
  Mob& mob = *mobs_.emplace_back(std::make_unique<Mob>(gameplay_, routes_, type, location));
  mob.set_goals(std::move(goals));
  return mob;
}

Mob* Mobs::find(const CreatureRef& ref) const {
  return dynamic_cast<Mob*>(gameplay_.creatures().find(ref));
}

Mob* Mobs::find(EntityId id) const {
  return dynamic_cast<Mob*>(gameplay_.creatures().find(id));
}

std::vector<Mob*> Mobs::living() const {
  std::vector<Mob*> found;
  for (const auto& mob : mobs_) {
    if (mob->is_active()) found.push_back(mob.get());
  }
  return found;
}

void Mobs::tick() {
  std::erase_if(mobs_, [](const auto& mob) { return mob->is_removed_; });
  if (settings.push_each_other) push_apart();
  // Goals and listeners may spawn mobs meanwhile. Those begin in the next tick.
  for (std::size_t index = 0, count = mobs_.size(); index < count; ++index) {
    Mob& mob = *mobs_[index];
    mob.decide();
    mob.act();
  }
  cells_searched_ = routes_.search(settings.cells_in_a_tick);
}

// The grid moves from tick to tick, so that mobs on both sides of one of its lines meet too.
void Mobs::push_apart() {
  const auto shift = static_cast<int>(gameplay_.world().age() % Ticks{4});
  by_square_.clear();
  for (const auto& mob : mobs_) {
    // Two that squeeze into one gap would else keep each other out of it for ever.
    if (mob->body_.hit_wall) continue;
    by_square_.emplace_back(square_of(mob->body_.position, shift), &*mob);
  }
  std::ranges::stable_sort(by_square_, {}, [](const auto& each) { return each.first; });

  for (std::size_t index = 0; index < by_square_.size(); ++index) {
    const auto [square, mob] = by_square_[index];
    const std::size_t end = std::min(by_square_.size(), index + 1 + most_pushed);
    for (std::size_t next = index + 1; next < end && by_square_[next].first == square; ++next) {
      Mob& other = *by_square_[next].second;
      if (!mob->body_.box().overlaps(other.body_.box())) continue;
      Vec3 apart = other.body_.position - mob->body_.position;
      apart = normalized({apart.x, 0, apart.z});
      if (apart == Vec3{}) apart = direction_of({static_cast<float>(360 * gameplay_.uniform())});
      other.push(apart * push_speed);
      mob->push(apart * -push_speed);
    }
  }
}

}  // namespace rampart::gameplay
