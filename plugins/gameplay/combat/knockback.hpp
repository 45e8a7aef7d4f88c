#pragma once

#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::gameplay {

/// Speeds are in blocks a tick. The defaults are vanilla's.
struct KnockbackSettings {
  /// Every hit gives these.
  double horizontal = 0.4, vertical = 0.4;
  /// A sprint, and each level of Knockback, adds these.
  double extra_horizontal = 0.5, extra_vertical = 0.1;
  /// No hit lifts faster than this, except by the extra of the classic style and of Punch.
  double vertical_limit = 0.4;
  /// Whether a hit also lifts one who is in the air, which makes for long combos.
  bool lifts_in_air = false;
  /// A player's knockback is worked out for where they will be when it reaches them, up to this
  /// much later. With 0, a player with a slow link is lifted less often than others. A jump that
  /// began within the last round trip cannot be known, and counts as standing.
  Ticks most_compensation{6};
};

/// A creature is about to be knocked back. A listener may change the velocity.
struct KnockedBack {
  Creature& victim;
  const Damage& damage;
  Vec3 velocity;
  bool cancelled = false;
};

/// A hit throws its victim away from where it came from.
class Knockback final : public Feature<KnockbackSettings> {
 public:
  Knockback(Gameplay& gameplay, Settings initial) : Feature(gameplay, initial) {}

  /// `Health` calls this for each hit that lands.
  void apply(Creature& victim, const Damage& damage);

 private:
  struct Motion {
    Vec3 velocity;
    bool on_ground;
  };

  Motion motion_on_arrival(const Creature& victim) const;
  Vec3 away_from(Vec3 origin, const Creature& victim);
};

}  // namespace rampart::gameplay
