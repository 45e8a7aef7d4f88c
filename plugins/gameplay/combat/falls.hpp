#pragma once

#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::gameplay {

struct FallSettings {
  /// The damage of every fall is multiplied by this, so with 0 none hurts.
  double factor = 1;
};

/// A fall of more than three blocks hurts, unless slime, hay, honey or a bed breaks it. A player
/// who may fly takes no damage.
class FallDamage final : public Feature<FallSettings> {
 public:
  FallDamage(Gameplay& gameplay, Settings initial);

  /// Players' landings are heard. Whatever moves a mob calls this.
  void land(Creature& creature, double distance);
};

}  // namespace rampart::gameplay
