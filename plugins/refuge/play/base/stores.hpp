#pragma once

#include "plugins/gameplay/containers/containers.hpp"
#include "plugins/gameplay/drops/drops.hpp"
#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Looks after the items that no player carries: those in containers and those on the ground. It
/// fills each container of the land once.
class Stores {
 public:
  Stores(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land, WorldState& state,
         ChunkStates& chunks);

  /// Copies them into the state.
  void capture();

 private:
  void fill(BlockPos position, Container& container);
  void restore(BlockPos position, const ChunkState::Stash& stash);

  gameplay::Gameplay& gameplay_;
  const Catalog& catalog_;
  const Land& land_;
  WorldState& state_;
  ChunkStates& chunks_;
  gameplay::Drops& drops_;
  gameplay::Containers& containers_;
};

}  // namespace rampart::refuge
