#pragma once

#include <vector>

#include "plugins/gameplay/building/buckets.hpp"
#include "plugins/gameplay/building/digging.hpp"
#include "plugins/gameplay/building/editor.hpp"
#include "plugins/gameplay/building/liquids.hpp"
#include "plugins/gameplay/building/placing.hpp"
#include "plugins/gameplay/building/settings.hpp"
#include "plugins/gameplay/building/switches.hpp"

namespace rampart::gameplay {

/// Players dig, place blocks, work doors and use buckets. A game hears `BlockBreak`, `BlockPlace`
/// and `BlockSwitch` for what the settings allow, and may cancel them.
///
/// Players need survival or creative mode. In adventure mode an item breaks only its `can_break`,
/// and is placed only against its `can_place_on`. A door, a bed or a tall plant raises one event. A
/// bucket raises `BlockBreak` as it takes a source, and `BlockPlace` as it is emptied. An explosion
/// raises no `BlockBreak`, so protect a block from it in a listener of `Explosion`.
///
/// Tools wear only with `Durability`, sand falls with `FallingBlocks`, and chests open with
/// `Containers`. There is no redstone. Nothing grows, burns, melts or decays, and tools do not
/// till, strip or wax. Ice leaves no water, and ores give no experience.
class Building final : public Feature<BuildingSettings> {
 public:
  static constexpr Stage stage = Stage::actions;

  Building(Gameplay& gameplay, Settings initial);

  /// Returns whether the block is one that a player has placed. It still counts after it has
  /// fallen, and so does the stone that lava leaves.
  bool is_placed(BlockPos position) const { return editor_.is_placed(position); }
  /// Breaks a block if the settings allow it, with its particles, sound and loot, and returns
  /// whether it did. It raises `BlockCollapse`, and no `BlockBreak`.
  bool destroy(BlockPos position);
  /// Sets a block whatever the settings say. Unlike with `World::set_block`, it and its neighbours
  /// take their shapes, what it held up breaks, and liquids flow.
  void set_block(BlockPos position, BlockState state);

  void tick();

 private:
  template <class Event>
  void refuse_outside_play();
  void hear_explosions();
  void hear_falling_blocks();
  /// Has the neighbours follow, once another feature has changed the block.
  void expect_change(BlockPos position);

  std::vector<BlockEditor::Change> expected_;
  BlockEditor editor_;
  Liquids liquids_{gameplay_, editor_};
  Digging digging_{gameplay_, settings, editor_};
  Placing placing_{gameplay_, editor_};
  Switches switches_{gameplay_, settings, editor_};
  Buckets buckets_{gameplay_, editor_};
};

}  // namespace rampart::gameplay
