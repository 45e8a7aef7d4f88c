#pragma once

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/core/per_player.hpp"

namespace rampart::gameplay {

struct BowSettings {
  /// With 0 an arrow goes exactly where it is aimed.
  double inaccuracy = 1;
  bool arrows_can_be_picked_up = true;
};

/// Players draw bows and shoot their arrows. It switches `ProjectileDamage` on. Power, Punch, Flame
/// and Infinity count, and so do tipped and spectral arrows.
class Bows final : public Feature<BowSettings> {
 public:
  Bows(Gameplay& gameplay, Settings initial);

 private:
  Ticks take_drawing_time(const Player& player, Ticks claimed);
  void shoot(Player& player, Hand hand, double power);

  PerPlayer<Ticks> drawn_until_;
};

}  // namespace rampart::gameplay
