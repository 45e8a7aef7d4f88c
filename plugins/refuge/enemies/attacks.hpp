#pragma once

#include "plugins/refuge/enemies/hazards.hpp"
#include "plugins/refuge/enemies/senses.hpp"
#include "plugins/refuge/enemies/walls.hpp"

namespace rampart::refuge::creatures {

/// How creatures fight. Each move has a wind-up that can be seen and heard, and then lands.
class Attacks {
 public:
  Attacks(gameplay::Gameplay& gameplay, Horde& horde, Senses& senses, Hazards& hazards,
          Walls& walls, Surroundings& surroundings);

  /// Begins a move or goes on with one, and returns whether that keeps the creature from walking.
  bool fight(Enemy& enemy, gameplay::Creature& prey);
  /// Has a leech cut the power round it, and share it out.
  void drain(Enemy& enemy);

 private:
  std::optional<Move> choose(const Enemy& enemy, const gameplay::Creature& prey) const;
  void begin(Enemy& enemy, Move move, const gameplay::Creature& prey);
  void warn(const Enemy& enemy);
  void land(Enemy& enemy, const Enemy::WindUp& wind_up, gameplay::Creature& prey);
  void hit(Enemy& enemy, gameplay::Creature& prey, double force);
  void rush(Enemy& enemy, gameplay::Creature& prey);
  void call(Enemy& enemy, gameplay::Creature& prey);
  void blink(Enemy& enemy, const gameplay::Creature& prey);
  void beam(Enemy& enemy, Vec3 aim);
  void quake(Enemy& enemy);

  gameplay::Gameplay& gameplay_;
  World& world_;
  Horde& horde_;
  Senses& senses_;
  Hazards& hazards_;
  Walls& walls_;
  Surroundings& surroundings_;
};

/// Returns whether a blow could reach the prey, or could with so many blocks more.
bool is_in_reach(const Enemy& enemy, const gameplay::Creature& prey, double further = 0);

}  // namespace rampart::refuge::creatures
