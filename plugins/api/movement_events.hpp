#pragma once

#include "plugins/api/rules/ticks.hpp"
#include "protocol/types/gameplay.hpp"

// These events follow a player's body. Positions and the ground are what the client claims.
namespace rampart {

class Player;

/// The client reports a step, a turn or a change of footing; one that stands still reports once a
/// second. The player is still at `from`. Cancel it to set them back there, with their view left
/// alone, or change `to` to send them elsewhere. A teleport by a listener replaces the move.
struct PlayerMove {
  Player& player;
  const Location from;
  Location to;
  /// A listener that knows better may correct it.
  bool on_ground = false;
  /// See `RightClick::made_at`.
  Ticks made_at{};
  bool cancelled = false;
};

/// The player has reached the ground after a descent, however small.
struct PlayerLanded {
  Player& player;
  double fall_distance = 0;
};

/// The player has moved far below, above or beside the world's blocks, and is about to be taken to
/// `back_to`. A listener may teleport or kill them instead. If it is cancelled they go on, and it
/// comes again with each move.
struct PlayerInVoid {
  Player& player;
  Location back_to;
  bool cancelled = false;
};

/// The server has moved the player, for a plugin or to set them back. No `PlayerMove` comes until
/// the client has arrived.
struct PlayerTeleported {
  Player& player;
  Location from;
};

/// The player has been sent a velocity.
struct PlayerPushed {
  Player& player;
  Vec3 velocity;
};

/// The first passenger's client steers a boat or a saddled mount by itself, and says where that is
/// now. The vehicle moves there unless this is cancelled, as it starts out for all but boats. The
/// server refuses a step of over 10 blocks by itself.
struct VehicleMove {
  Player& player;
  EntityId vehicle{};
  Location to;
  bool cancelled = false;
};

}  // namespace rampart
