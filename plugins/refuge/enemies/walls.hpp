#pragma once

#include "plugins/refuge/enemies/enemy.hpp"
#include "plugins/refuge/enemies/memory.hpp"

namespace rampart::refuge::creatures {

/// What stands between creatures and players: what it costs a path, and the damage that it has
/// taken. Damage mends once a block has been left alone for a while.
class Walls {
 public:
  Walls(World& world, Surroundings& surroundings, const EnemyMemory& memory);
  Walls(const Walls&) = delete;
  Walls& operator=(const Walls&) = delete;

  /// Both kinds of path shun deadly places.
  const gameplay::PathCosts* way_round() const { return &way_round_; }
  const gameplay::PathCosts* way_through() const { return &way_through_; }

  /// Has the creature face the block, and strike it when it is ready.
  void batter(Enemy& enemy, BlockPos block);
  /// Returns false for a block that cannot be broken.
  bool damage(BlockPos block, double amount);

 private:
  struct Cracks {
    BlockState block;
    double damage = 0;
    Ticks mends_at{};
    Entity display;
  };

  void show(Cracks& cracks, BlockPos block, double share);
  void mend();

  World& world_;
  Surroundings& surroundings_;
  gameplay::PathCosts way_round_, way_through_;
  std::map<BlockPos, Cracks> cracked_;
  Handle mending_;
};

/// Shows the creature's own motion of attack.
void swing(Enemy& enemy);

}  // namespace rampart::refuge::creatures
