#pragma once

#include <list>
#include <vector>

#include "plugins/api/events.hpp"
#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/drops/loose_entity.hpp"

namespace rampart::gameplay {

struct ExplosionSettings {
  bool breaks_blocks = true;
  /// Broken blocks drop their loot, and dropped items are destroyed. Both need
  /// `Drops`.
  bool drops_blocks = true, destroys_items = true;
  /// These multiply vanilla's damage and knockback.
  float damage = 1, knockback = 1;
  /// TNT is lit at the end of the tick in which a player places it.
  bool lights_placed_tnt = false;
  Ticks fuse{80};
  float tnt_power = 4;
  /// Further TNT whose fuse has run out waits for the next tick.
  int most_in_a_tick = 8;
};

/// What `Explosions::explode` takes.
struct Blast {
  Vec3 center;
  /// TNT has 4, and a creeper 3. It is at most 16.
  float power = 4;
  /// Who is to blame for the harm.
  CreatureRef cause;
  bool breaks_blocks = true;
};

/// An explosion is about to happen.
struct Explosion {
  const Blast blast;
  /// This is the cause, if that is a player who is still here.
  Player* player = nullptr;
  /// It breaks these. To protect a block, take it out.
  std::vector<BlockPos> blocks;
  bool cancelled = false;
};

/// A block of TNT is about to be lit.
struct TntPrime {
  BlockPos position;
  CreatureRef cause;
  /// A listener may change it.
  Ticks fuse;
  bool cancelled = false;
};

/// Explosions, and TNT, which flint and steel, fire charges, burning arrows and explosions light.
///
/// An explosion breaks blocks by their blast resistance. It hurts and throws the creatures within
/// twice its power, by their distance and by how much of them it can see. Whoever lit the first TNT
/// is to blame for the whole chain, and their teammates are spared unless there is friendly fire.
class Explosions final : public Feature<ExplosionSettings> {
 public:
  static constexpr Stage stage = Stage::timers;

  Explosions(Gameplay& gameplay, Settings initial);

  /// Raises `Explosion`, and returns whether it happened. Throws std::invalid_argument for a power
  /// outside 0 to 16, or a center that is not finite.
  bool explode(const Blast& blast);
  /// Makes primed TNT whose underside is at `position`.
  void spawn_tnt(Vec3 position, Ticks fuse, const CreatureRef& cause = {});
  /// Lights the TNT at `position`, and returns whether there was any to light.
  bool light(BlockPos position, Ticks fuse, const CreatureRef& cause = {});

  void tick();

 private:
  struct Tnt {
    LooseEntity loose;
    Ticks explodes_at;
    CreatureRef cause;
  };
  struct Placed {
    BlockPos position;
    CreatureRef by;
  };

  void light_by_hand(BlockUse& use);
  void hit_creatures(const Blast& blast);
  void hit_things(const Blast& blast);
  void break_blocks(const Blast& blast, const std::vector<BlockPos>& positions);

  std::list<Tnt> primed_;
  std::vector<Placed> placed_;
};

}  // namespace rampart::gameplay
