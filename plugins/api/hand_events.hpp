#pragma once

#include <vector>

#include "plugins/api/rules/ticks.hpp"
#include "protocol/types/face.hpp"
#include "protocol/types/gameplay.hpp"
#include "protocol/types/item_stack.hpp"

// These events report what a player does with their hands. The server changes no block and uses up
// no item for them: what the listeners have changed stands, and the rest of what the client
// predicted is undone. `RightClick::made_at` explains the field of that name.
//
// The dead raise none of them but `SlotChange`. Spectators raise only that, and the `RightClick`,
// `LeftClick` and `ArmSwung` of events.hpp. Places and timing are what the client claims, so a game
// without the gameplay library must check reach and rate where they matter.
namespace rampart {

class Player;

// A press of the use key is one `RightClick`. Unless that is cancelled, one of the next three
// events follows for each thing that the client tried, the main hand first.

/// A hand is used on a block within reach, to place something against it or to work it.
struct BlockUse {
  Player& player;
  BlockPos block;
  Face face = Face::up;
  /// Where on the block, counted from its lowest corner. Each axis goes from 0 to 1.
  Vec3f point;
  Hand hand = Hand::main;
  Ticks made_at{};
  bool cancelled = false;
};

/// A hand is used on an entity, which may be far away or gone.
struct EntityUse {
  Player& player;
  EntityId target{};
  /// Counted from the entity's position.
  Vec3 point;
  Hand hand = Hand::main;
  bool cancelled = false;
};

/// A held item that has no cooldown is used by itself: thrown, drawn, raised or eaten. The player
/// looks as they did at the click. Cancelling it makes their client lower the item again.
struct ItemUse {
  Player& player;
  Hand hand = Hand::main;
  Ticks made_at{};
  bool cancelled = false;
};

/// The player has let go of the item of the last `ItemUse`, as to shoot a bow.
struct ItemReleased {
  Player& player;
  Hand hand = Hand::main;
  /// In the client's ticks, so that a stalled link does not weaken the shot.
  Ticks held_for{};
};

/// Follows the `LeftClick` on an entity, which may be far away or gone.
struct PlayerAttack {
  Player& player;
  EntityId target{};
  Ticks made_at{};
  bool cancelled = false;
};

/// The attack key with a spear, for which the client names no target.
struct PlayerStab {
  Player& player;
  Ticks made_at{};
  bool cancelled = false;
};

/// Follows the `LeftClick` on a block. A block that breaks at once has no further event, and
/// neither has a dig that is cancelled.
struct DigStart {
  Player& player;
  BlockPos block;
  Face face = Face::up;
  Ticks made_at{};
  /// A client that does not report its ticks may have begun this much earlier, while its link was
  /// silent.
  Ticks held_up{};
  bool cancelled = false;
};

/// A client that looks back at the block goes on digging it without a new `DigStart`.
struct DigAborted {
  Player& player;
  BlockPos block;
  Ticks made_at{};
};

/// The client claims to have dug through the block of the last `DigStart`.
struct DigFinish {
  Player& player;
  BlockPos block;
  Face face = Face::up;
  /// The client's ticks since the `DigStart`, or since it last finished this block.
  Ticks dug_for{};
  Ticks made_at{};
  bool cancelled = false;
};

/// The player is choosing another slot of the hotbar.
struct SlotChange {
  Player& player;
  int from = 0, to = 0;
  bool cancelled = false;
};

/// The items of the two hands are about to change places.
struct HandSwap {
  Player& player;
  bool cancelled = false;
};

/// The player wants to drop `item`, from their hand or from a window. They keep it unless a
/// listener sets `allowed`, as one does that will put it into the world at `ItemDropped`.
struct ItemDrop {
  Player& player;
  const ItemStack item;
  bool allowed = false;
  bool cancelled = false;
};

/// An allowed drop has left the player's inventory.
struct ItemDropped {
  Player& player;
  const ItemStack item;
};

// The server never raises the events below. A plugin that carries such an action out, as the
// gameplay library does, raises them first.

struct BlockPlace {
  Player& player;
  BlockPos position;
  /// A listener may change it.
  BlockState state;
  Hand hand = Hand::main;
  bool cancelled = false;
};

struct BlockBreak {
  Player& player;
  BlockPos position;
  BlockState state;
  /// A listener may change them.
  std::vector<ItemStack> drops;
  bool cancelled = false;
};

/// The player has finished eating or drinking `item`, which is still in their hand.
struct ItemConsume {
  Player& player;
  const ItemStack item;
  Hand hand = Hand::main;
  bool cancelled = false;
};

/// The player is about to collect `item`, which lies in the world as `entity`.
struct ItemPickUp {
  Player& player;
  const ItemStack item;
  EntityId entity{};
  bool cancelled = false;
};

}  // namespace rampart
