#pragma once

#include "plugins/refuge/enemies/horde.hpp"

namespace rampart::refuge::creatures {

/// What creatures see and hear, and the moods that follow from it.
class Senses {
 public:
  /// A creature looks round once in so many ticks.
  static constexpr int period = 10;

  Senses(gameplay::Gameplay& gameplay, Horde& horde, Surroundings& surroundings);

  void look_round(Enemy& enemy);
  void hear_machine(Vec3 position, double radius);
  void hear_player(const Player& player, Vec3 position, double radius);

  void hunt(Enemy& enemy, const gameplay::Creature& prey);
  void search(Enemy& enemy, Vec3 clue);

  /// While it is set, creatures notice nothing.
  bool is_at_peace = false;

 private:
  void hear_steps();
  bool sees(const Enemy& enemy, const gameplay::Creature& prey, double share_of_range) const;
  double visibility_of(const Player& player) const;
  void keep_track(Enemy& enemy);
  bool may_notice(const Enemy& enemy, Vec3 place) const;

  gameplay::Gameplay& gameplay_;
  World& world_;
  Horde& horde_;
  Surroundings& surroundings_;
  Handles handles_;
};

void calm_down(Enemy& enemy);
/// Returns whether a lamp or a fire lights the place.
bool is_lit(World& world, Vec3 place);

}  // namespace rampart::refuge::creatures
