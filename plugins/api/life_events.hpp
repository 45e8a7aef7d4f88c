#pragma once

#include <optional>

#include "plugins/api/world_entities.hpp"

// These events report harm, death and the return to life.
namespace rampart {

class Player;

/// A player or a mob is about to be hurt. The server never raises it: a plugin that deals damage,
/// as the gameplay library does, raises it first.
struct EntityDamage {
  EntityId victim{};
  /// Null if the victim is no player.
  Player* player = nullptr;
  DamageType type = DamageType::generic;
  /// In half hearts, before armor. A listener may change it.
  float amount = 0;
  std::optional<EntityId> attacker;
  /// Null unless the attacker is a player of this world.
  Player* attacking_player = nullptr;
  bool cancelled = false;
};

/// The player is about to die. If it is cancelled, they keep the health that they have.
struct PlayerDeath {
  Player& player;
  /// All in the world read it, unless it is empty. The death screen shows it too.
  Text message;
  DamageSource cause;
  /// Null unless the attacker is a player of this world.
  Player* killer = nullptr;
  /// Without the death screen, they respawn in the next tick.
  bool shows_screen = true;
  bool cancelled = false;
};

/// The player has died. They still have their items, and keep those that nobody takes. They also
/// keep their experience and attributes. Their effects, absorption, fire and ride have ended.
struct PlayerDied {
  Player& player;
  DamageSource cause;
  Player* killer = nullptr;
};

/// The player is alive again, with full health and food, and is about to appear at `location`.
/// Their cooldowns have ended.
struct PlayerRespawn {
  Player& player;
  /// The world's spawn, unless a listener changes it.
  Location location;
};

/// An effect has run out, has been removed, or has ended with the player's death.
struct EffectEnded {
  Player& player;
  Effect effect{};
};

}  // namespace rampart
