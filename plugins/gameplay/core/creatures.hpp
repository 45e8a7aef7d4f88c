#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "plugins/api/queue.hpp"
#include "plugins/gameplay/core/creature.hpp"

namespace rampart::gameplay {

/// The players and mobs of one world.
class Creatures {
 public:
  /// `match` may be null.
  Creatures(World& world, QueuedMatch* match, CombatStyle style);
  Creatures(const Creatures&) = delete;
  Creatures& operator=(const Creatures&) = delete;
  ~Creatures();

  /// They come in the order of their ids.
  std::span<Creature* const> all() const { return all_; }
  std::span<Creature* const> players() const { return players_; }
  /// Visits those that are active. `visit` may add creatures meanwhile.
  template <class Visit>
  void for_each_active(Visit visit) const {
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (all_[index]->is_active()) visit(*all_[index]);
    }
  }
  /// Returns the active ones whose box meets `box`.
  std::vector<Creature*> near(const Box& box) const;

  /// Throws std::invalid_argument for a player of another world.
  Creature& of(const Player& player) const;
  /// These return null for one that is gone.
  Creature* find(EntityId id) const;
  Creature* find(const CreatureRef& ref) const;
  /// Also returns null for a mob.
  Player* find_player(const CreatureRef& ref) const;

  CombatStyle style() const { return style_; }

 private:
  friend class Creature;
  friend class Gameplay;

  /// Returns the creature's serial number.
  std::uint32_t add(Creature& creature);
  void remove(Creature& creature);
  void admit(Player& player);
  void update();

  World& world_;
  QueuedMatch* match_;
  CombatStyle style_;
  std::uint32_t last_serial_ = 0;
  std::vector<Creature*> all_, players_;
  std::vector<std::unique_ptr<Creature>> owned_players_;
  /// A contestant who rejoins still burns, and their attacker is still to blame.
  std::map<Uuid, Condition> absent_;
  Handles handles_;
};

}  // namespace rampart::gameplay
