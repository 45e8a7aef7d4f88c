#pragma once

#include "plugins/gameplay/mobs/mobs.hpp"
#include "plugins/refuge/enemies/enemy.hpp"
#include "plugins/refuge/enemies/memory.hpp"

namespace rampart::refuge::creatures {

/// The living creatures of one world.
class Horde {
 public:
  static constexpr int most = 60;

  /// `decide` runs for each creature in each tick.
  Horde(gameplay::Gameplay& gameplay, const EnemyMemory& memory,
        std::function<void(Enemy&)> decide);
  Horde(const Horde&) = delete;
  Horde& operator=(const Horde&) = delete;
  ~Horde();

  /// In a full world, a guard or a raider takes the place of the furthest roamer. Returns null if
  /// there is no room.
  Enemy* add(const Kind& kind, int stage, Role role, Vec3 position);
  /// Returns null unless that is a creature. It finds one that is dying, too.
  Enemy* find(EntityId id) const;
  /// The pointers hold until the next tick.
  std::vector<Enemy*> living() const;
  std::vector<Enemy*> within(Vec3 position, double range) const;

 private:
  struct Member {
    EntityId id;
    std::weak_ptr<Enemy> enemy;
  };

  bool make_room(Role role);

  gameplay::Gameplay& gameplay_;
  gameplay::Mobs& mobs_;
  const EnemyMemory& memory_;
  std::function<void(Enemy&)> decide_;
  std::vector<Member> members_;
};

/// Has the creature sink into the ground, without a death.
void burrow(Enemy& enemy);
/// Returns the distance to the nearest player who is alive and no spectator, or infinity.
double to_nearest_player(gameplay::Gameplay& gameplay, Vec3 position);

}  // namespace rampart::refuge::creatures
