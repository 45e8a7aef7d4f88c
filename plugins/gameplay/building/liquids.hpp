#pragma once

#include <set>
#include <utility>

#include "plugins/gameplay/building/editor.hpp"

namespace rampart::gameplay {

/// The part of `Building` that lets water and lava flow. It costs nothing while they rest. They
/// flow in the Nether as elsewhere.
class Liquids {
 public:
  Liquids(Gameplay& gameplay, BlockEditor& editor) : world_(gameplay.world()), editor_(editor) {}

  /// Has the liquid at and around `position` move on when its time has come.
  void disturb(BlockPos position);
  void tick();

 private:
  void schedule(BlockPos position);
  void flow(BlockPos position);

  World& world_;
  BlockEditor& editor_;
  std::set<std::pair<Ticks, BlockPos>> due_;
  /// These are the positions in `due_`.
  std::set<BlockPos> waiting_;
};

}  // namespace rampart::gameplay
