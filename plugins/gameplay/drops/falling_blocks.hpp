#pragma once

#include <deque>
#include <list>

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/drops/loose_entity.hpp"

namespace rampart::gameplay {

struct FallingBlockSettings {
  /// While this many blocks fall, the others wait their turn.
  int most = 256;
};

/// A block has lost its support, and is about to fall.
struct BlockFall {
  BlockPos position;
  BlockState state;
  bool cancelled = false;
};

/// A falling block is about to become a block again. If this is cancelled, it vanishes.
struct BlockSettle {
  BlockPos position;
  /// A listener may change it.
  BlockState state;
  bool cancelled = false;
};

/// Sand, gravel, concrete powder, anvils and dragon eggs fall once they or the block under them
/// have changed. One that lands on a torch or a slab becomes an item, if `Drops` is on. Powder that
/// lands in water hardens. Anvils hurt nobody.
class FallingBlocks final : public Feature<FallingBlockSettings> {
 public:
  static constexpr Stage stage = Stage::movement;

  FallingBlocks(Gameplay& gameplay, Settings initial);

  /// Makes a falling block of any kind, and takes none from the world.
  void launch(Vec3 position, BlockState state, Vec3 velocity = {});
  void tick();

 private:
  struct Falling {
    LooseEntity loose;
    BlockState state;
    Ticks since;
  };
  struct Suspect {
    BlockPos position;
    Ticks due;
  };

  void suspect(const ChangedBlocks& changed);
  void release_due();
  void settle(const Falling& falling);
  void break_up(const Falling& falling);

  /// These blocks may have lost their support.
  std::deque<Suspect> suspects_;
  std::list<Falling> falling_;
};

}  // namespace rampart::gameplay
