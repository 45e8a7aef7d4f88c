#pragma once

#include "plugins/api/events.hpp"
#include "plugins/api/hand_events.hpp"
#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/refuge/content/limits.hpp"
#include "plugins/refuge/play/common/catalog.hpp"
#include "plugins/refuge/rules/world_state.hpp"

namespace rampart::refuge {

/// Knows the walls and machines that players have placed, and keeps a world within its limits.
class Structures {
 public:
  Structures(gameplay::Gameplay& gameplay, const Catalog& catalog, const Limits& limits,
             WorldState& state, ChunkStates& chunks);

  /// It leaves out machines whose items the files no longer have. It is valid until a block
  /// changes.
  std::span<const Installed> machines() const { return machines_; }
  /// It rises whenever a machine comes or goes.
  int revision() const { return revision_; }

  // Either half of a door or a bed leads to the whole.
  const Installed* machine_at(BlockPos position) const;
  /// Returns the item that was placed there, if it is a wall or a machine.
  std::optional<Goods> goods_at(BlockPos position) const;

  const Installed* nearest(Role role, Vec3 position, double range) const;
  /// Counts those between two corners, whatever their height.
  int count(Role role, BlockPos low, BlockPos high) const;

 private:
  BlockPos anchor_of(BlockPos position) const;
  void list_machines();
  /// Returns whether the chunk may be changed, and tells the player if not.
  bool may_edit(Player& player, BlockPos position);
  bool may_place(const BlockPlace& placing);
  void add(const BlockPlace& placed);
  void forget_what_is_gone(const ChangedBlocks& changed);

  World& world_;
  const Catalog& catalog_;
  const Limits& limits_;
  WorldState& state_;
  ChunkStates& chunks_;
  std::vector<Installed> machines_;
  int revision_ = 0, walls_ = 0, edited_chunks_ = 0;
  Handles handles_;
};

/// Returns whether the click is for its block. One who sneaks with an item uses the item instead.
bool asks_to_work(const RightClick& click);
/// Returns the machine that the click works, or null.
const Installed* machine_clicked(const Structures& structures, const RightClick& click);

}  // namespace rampart::refuge
