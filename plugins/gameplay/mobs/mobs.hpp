#pragma once

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/mobs/goals.hpp"
#include "plugins/gameplay/mobs/mob.hpp"

namespace rampart::gameplay {

struct MobSettings {
  /// All searches for paths look at about so many cells in a tick. The rest waits for the next.
  int cells_in_a_tick = 1000;
  /// Mobs that overlap push each other apart.
  bool push_each_other = true;
};

/// Mobs that pursue goals, and find their way over blocks that change.
///
/// A mob does nothing but what its goals say, so a creeper does not explode and a zombie does not
/// burn by day. Nothing spawns by itself, and mobs make no idle sounds. A mob drops only what a
/// listener of `Death` puts into `drops`.
class Mobs final : public Feature<MobSettings> {
 public:
  static constexpr Stage stage = Stage::decisions;

  Mobs(Gameplay& gameplay, Settings initial);

  /// The mob lasts until a second after its death, or until `Mob::remove`. Throws
  /// std::invalid_argument for a type that is not living, or a place that is not finite.
  Mob& spawn(EntityType type, const Location& location, std::vector<Goal> goals = {});
  /// These return null for what is no mob, or is gone.
  Mob* find(const CreatureRef& ref) const;
  Mob* find(EntityId id) const;
  /// Returns those that are alive, the oldest first.
  std::vector<Mob*> living() const;
  /// These two say what the searches for paths have cost in the last tick, and how many there are.
  int cells_searched() const { return cells_searched_; }
  int route_count() const { return routes_.count(); }

  void tick();

 private:
  void push_apart();

  Routes routes_;
  std::vector<std::unique_ptr<Mob>> mobs_;
  /// `push_apart` sorts the mobs in this by the square that each is in.
  std::vector<std::pair<std::uint64_t, Mob*>> by_square_;
  int cells_searched_ = 0;
};

}  // namespace rampart::gameplay
