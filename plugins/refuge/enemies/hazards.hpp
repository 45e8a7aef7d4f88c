#pragma once

#include "plugins/gameplay/projectiles/projectiles.hpp"
#include "plugins/refuge/enemies/enemy.hpp"

namespace rampart::refuge::creatures {

/// What hurts players once it has left a creature: globs of toxin, their puddles, and corpses that
/// are about to burst.
class Hazards {
 public:
  explicit Hazards(gameplay::Gameplay& gameplay);

  void spit(Enemy& enemy, Vec3 aim);
  void overload(const Enemy& corpse);
  void clear();

 private:
  struct Hazard {
    Vec3 position;
    Ticks ends_at{};
    float damage = 0;
  };

  void land(gameplay::ProjectileHit& hit);
  void tick();

  gameplay::Gameplay& gameplay_;
  World& world_;
  gameplay::Projectiles& projectiles_;
  std::vector<Hazard> puddles_, corpses_;
  Handles handles_;
};

/// Hurts the players within `radius` whom no wall shields, and returns those whom it has hurt.
std::vector<gameplay::Creature*> hurt_round(gameplay::Gameplay& gameplay, Vec3 middle,
                                            double radius, const gameplay::Damage& damage);
/// Marks the ground that an attack will reach.
void show_ring(World& world, Vec3 middle, double radius, std::uint32_t color);
void afflict(gameplay::Gameplay& gameplay, gameplay::Creature& victim, Effect effect,
             Ticks duration, int level = 1);

}  // namespace rampart::refuge::creatures
