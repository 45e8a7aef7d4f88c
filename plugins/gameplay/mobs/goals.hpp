#pragma once

#include "plugins/gameplay/mobs/mob.hpp"

// Each of these is a `Goal`: `{Retaliate{}, TargetNearest{}, MeleeAttack{}, Wander{}}`. Their last
// members are what they remember, and need no value.
namespace rampart::gameplay {

/// Returns the direction in which a projectile must start, to have fallen onto `target`.
Vec3 aim_allowing_for_fall(EntityType type, Vec3 from, Vec3 target, double speed);

/// Takes the nearest enemy as the target while the mob has none, and drops a target that is out of
/// range. The goals after it always get their turn.
struct TargetNearest {
  /// Without one, it is the mob's `Attribute::follow_range`.
  std::optional<double> range{};
  /// It then picks only one whom it sees, but keeps a target who goes out of sight.
  bool needs_sight = true;
  /// Without one, the enemies are the players who are not in creative mode. A teammate never is.
  std::function<bool(const Creature&)> is_enemy{};

  bool operator()(Mob& mob) const;
};

/// Takes whoever hurts the mob as the target. The goals after it always get their turn.
struct Retaliate {
  bool operator()(Mob& mob) const;
};

/// Follows the target and strikes it with what the mob holds. It switches `Melee` on.
struct MeleeAttack {
  WalkOptions walk{};
  Ticks cooldown{20};
  /// It strikes what is this near to its box along the ground, if it sees it.
  double reach = 0.83;
  Ticks ready_at{};

  bool operator()(Mob& mob);
};

/// Follows the target until it is in sight and in range, and then stands and shoots. It switches
/// `ProjectileDamage` on.
struct RangedAttack {
  WalkOptions walk{};
  Ticks cooldown{40};
  double range = 15;
  EntityType projectile = EntityType::arrow;
  /// These are as in `Projectiles::aimed`.
  double speed = 1.6, inaccuracy = 6;
  std::optional<Ticks> ready_at{};

  bool operator()(Mob& mob);
};

/// Walks to a place. While the mob is there, or can get no nearer, the next goals have their turn.
struct GoTo {
  Vec3 place;
  WalkOptions walk{};

  bool operator()(Mob& mob) const;
};

/// Runs away from whoever has hurt the mob.
struct Flee {
  double speed = 1.25;
  Ticks duration{100};
  std::optional<Vec3> refuge{};

  bool operator()(Mob& mob);
};

/// Now and then strolls to a dry place nearby.
struct Wander {
  double speed = 1;
  /// On average it rests for so long between two strolls.
  Ticks pause{120};
  std::optional<Vec3> place{};
  Ticks gives_up_at{};

  bool operator()(Mob& mob);
};

/// Turns to the nearest player.
struct WatchPlayers {
  double range = 8;

  bool operator()(Mob& mob) const;
};

}  // namespace rampart::gameplay
