#pragma once

#include "plugins/refuge/enemies/horde.hpp"
#include "plugins/refuge/land/land.hpp"

namespace rampart::refuge::creatures {

/// Decides which creatures appear where, and when they vanish.
class Population {
 public:
  Population(gameplay::Gameplay& gameplay, const Bestiary& bestiary, const Land& land,
             Surroundings& surroundings, Horde& horde);

  /// Call these two once a second.
  void thin_out();
  void fill_up();
  std::vector<gameplay::CreatureRef> summon(const Kind& kind, Vec3 near, int count);

  int stage() const { return bestiary_.stage_at(surroundings_.progress()); }
  /// Draws a kind by `weight_of`. Returns null if all weigh nothing.
  const Kind* draw(const std::function<double(const Kind&)>& weight_of);
  /// Returns where a creature may appear in this column, on the land and not near a player.
  std::optional<Vec3> ground_for(const Form& form, Vec3 column) const;
  bool is_in_sight(Vec3 feet) const;

 private:
  int quota() const;
  int roamers_near(Vec3 position) const;
  void add_pack_near(Vec3 player, int room);

  gameplay::Gameplay& gameplay_;
  World& world_;
  const Bestiary& bestiary_;
  const Land& land_;
  Surroundings& surroundings_;
  Horde& horde_;
  Ticks fills_at_{};
};

}  // namespace rampart::refuge::creatures
