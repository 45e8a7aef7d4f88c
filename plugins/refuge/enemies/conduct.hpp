#pragma once

#include "plugins/refuge/enemies/attacks.hpp"

namespace rampart::refuge::creatures {

/// Decides in each tick where a creature goes, by its role and its mood.
class Conduct {
 public:
  Conduct(gameplay::Gameplay& gameplay, Senses& senses, Attacks& attacks, Walls& walls,
          Surroundings& surroundings, EnemyMemory& memory);

  void decide(Enemy& enemy);

 private:
  void take_stock(Enemy& enemy);
  void choose_raid_target(Enemy& enemy, Raid& raid);
  void raid(Enemy& enemy, Raid& raid);
  void undermine(Enemy& enemy, const gameplay::Creature& prey);
  void hunt(Enemy& enemy, gameplay::Creature& prey);
  /// Returns `arrived` while it fights.
  gameplay::Progress close_in(Enemy& enemy, gameplay::Creature& prey);
  /// Returns whether the stalker holds back.
  bool lurk(Enemy& enemy, gameplay::Creature& prey);
  void run_errand(Enemy& enemy);
  std::optional<Vec3> next_errand(const Enemy& enemy);
  gameplay::WalkOptions walk_of(const Enemy& enemy) const;

  gameplay::Gameplay& gameplay_;
  World& world_;
  Senses& senses_;
  Attacks& attacks_;
  Walls& walls_;
  Surroundings& surroundings_;
  EnemyMemory& memory_;
};

/// Has the creature walk away from a place, and then vanish.
void withdraw(Enemy& enemy, Vec3 from);

}  // namespace rampart::refuge::creatures
