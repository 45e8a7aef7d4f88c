#pragma once

#include <optional>
#include <string>

#include "protocol/types/gameplay.hpp"

// The server's own events. Each is raised on the worker of the player's world.
namespace rampart {

class Player;

/// The player has logged in and stands in the hub.
struct PlayerJoined {
  Player& player;
};

/// The player has arrived in a world, from the login or from another world.
struct PlayerEntered {
  Player& player;
};

/// The player is leaving a world. Drop every pointer to them now.
struct PlayerLeft {
  Player& player;
  bool disconnected = false;
};

/// One press of the use key, however many packets the client made of it. The player's rotation is
/// that of the click, and whatever the client predicted is undone. Unless it is cancelled, a held
/// written book opens.
struct RightClick {
  Player& player;
  /// What was within the player's reach, as the client claims.
  std::optional<BlockPos> block;
  std::optional<EntityId> entity;
  bool cancelled = false;
};

/// The player has hit an entity, or begun to dig a block, which adventure mode does not report.
struct LeftClick {
  Player& player;
  std::optional<BlockPos> block;
  std::optional<EntityId> entity;
};

struct PlayerChat {
  Player& player;
  std::string message;
  bool cancelled = false;
};

struct PackStatusChanged {
  Player& player;
  Uuid pack;
  PackStatus status;
};

}  // namespace rampart
