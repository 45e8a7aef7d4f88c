#pragma once

#include "plugins/gameplay/building/editor.hpp"

namespace rampart::gameplay {

/// The part of `Building` that fills and empties buckets of water and lava. A bucket of fish is not
/// emptied.
class Buckets {
 public:
  Buckets(Gameplay& gameplay, BlockEditor& editor);

 private:
  void use(const ItemUse& use);
  void fill(Player& player, Hand hand);
  void empty(Player& player, Hand hand, Block liquid);
  /// Raises `BlockPlace`, and returns whether the block was set.
  bool put(Player& player, Hand hand, BlockPos position, BlockState state);
  void exchange(Player& player, Hand hand, Item other);

  Gameplay& gameplay_;
  World& world_ = gameplay_.world();
  BlockEditor& editor_;
  Handle listener_;
};

}  // namespace rampart::gameplay
