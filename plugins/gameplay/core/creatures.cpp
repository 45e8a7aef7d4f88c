#include "plugins/gameplay/core/creatures.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/events.hpp"
#include "plugins/gameplay/core/player_creature.hpp"

namespace rampart::gameplay {

Creatures::Creatures(World& world, QueuedMatch* match, CombatStyle style)
    : world_(world), match_(match), style_(style) {
  for (Player* player : world.players()) admit(*player);
  // A player is a creature before a game hears of them, and until it has heard that they left.
  constexpr ListenerOptions first{.priority = ListenerPriority::first};
  handles_ += world.on(first, [this](const PlayerEntered& entered) { admit(entered.player); });
  handles_ += world.on(
      first, [this](const ContestantReturned& returned) { admit(*returned.contestant.player); });
  handles_ += world.on({.priority = ListenerPriority::monitor}, [this](const PlayerLeft& left) {
    if (match_ != nullptr && of(left.player).team) {
      absent_[left.player.profile().id] = of(left.player).condition;
    }
    std::erase_if(owned_players_, [&](const auto& each) { return each->player() == &left.player; });
  });
}

Creatures::~Creatures() = default;

void Creatures::admit(Player& player) {
  if (std::ranges::find(players_, &player, &Creature::player) == players_.end()) {
    owned_players_.push_back(std::make_unique<PlayerCreature>(*this, player));
  }
  const Contestant* contestant = match_ != nullptr ? match_->find(player) : nullptr;
  if (contestant == nullptr) return;
  Creature& creature = of(player);
  creature.team = contestant->team;
  if (const auto before = absent_.extract(player.profile().id)) {
    creature.condition = before.mapped();
    creature.show_burning(creature.condition.burning > Ticks{0});
  }
}

std::uint32_t Creatures::add(Creature& creature) {
  all_.insert(std::ranges::upper_bound(all_, creature.id(), {}, &Creature::id), &creature);
  if (creature.player() != nullptr) players_.push_back(&creature);
  return ++last_serial_;
}

void Creatures::remove(Creature& creature) {
  std::erase(all_, &creature);
  std::erase(players_, &creature);
}

void Creatures::update() {
  for (Creature* creature : all_) creature->update();
}

std::vector<Creature*> Creatures::near(const Box& box) const {
  std::vector<Creature*> found;
  for (Creature* creature : all_) {
    if (creature->box().overlaps(box) && creature->is_active()) found.push_back(creature);
  }
  return found;
}

Creature& Creatures::of(const Player& player) const {
  const auto found = std::ranges::find(players_, &player, &Creature::player);
  if (found == players_.end()) {
    throw std::invalid_argument(player.profile().name + " is not in this world");
  }
  return **found;
}

Creature* Creatures::find(EntityId id) const {
  const auto found = std::ranges::lower_bound(all_, id, {}, &Creature::id);
  return found != all_.end() && (*found)->id() == id ? *found : nullptr;
}

Creature* Creatures::find(const CreatureRef& ref) const {
  if (!ref) return nullptr;
  if (!ref.player) {
    Creature* mob = find(ref.id);
    return mob != nullptr && mob->serial_ == ref.serial ? mob : nullptr;
  }
  const auto found = std::ranges::find(
      players_, *ref.player, [](const Creature* each) { return each->player()->profile().id; });
  return found != players_.end() ? *found : nullptr;
}

Player* Creatures::find_player(const CreatureRef& ref) const {
  const Creature* creature = find(ref);
  return creature != nullptr ? creature->player() : nullptr;
}

}  // namespace rampart::gameplay
