#pragma once

#include <optional>
#include <vector>

#include "plugins/gameplay/core/creature.hpp"
#include "plugins/gameplay/core/damage.hpp"

// The events of the library that concern every creature. Hear them with `World::on`.
namespace rampart::gameplay {

/// A creature has been hurt. If that kills it, `Death` follows.
struct Hurt {
  Creature& victim;
  const Damage& damage;
  /// This is the health and absorption that it has lost.
  float lost = 0;
};

/// A creature is about to get health back, from food, an effect or `Creature::heal`.
struct Healing {
  Creature& creature;
  /// In half hearts. A listener may change it.
  float amount = 0;
  bool cancelled = false;
};

/// What becomes of a player who dies. With `respawn` and `out` the client is never told that it
/// died, so it shows no loading screen: `PlayerDeath` ends up cancelled, and `PlayerDied` is raised
/// all the same.
enum class Fate : std::uint8_t {
  /// They see the death screen, and respawn by its button.
  death_screen,
  /// They watch as a spectator for `respawn_delay`, and then respawn.
  respawn,
  /// They stay a spectator, and are eliminated from the match if there is one.
  out,
};

/// A creature is about to die. A listener may change what follows from that. It is raised for mobs
/// too, and for `Player::kill`, but never for a spectator.
struct Death {
  Creature& victim;
  /// Null if the victim is a mob.
  Player* player = nullptr;
  /// This is the damage that killed.
  const Damage& damage;
  /// Who dealt that damage, or else who last hurt the victim, as before a fall into the void.
  CreatureRef blamed;
  /// This is the one who is blamed, if that is a player who is still here, or else its `owner`.
  Player* killer = nullptr;
  /// Everyone in the world reads it, unless it is empty, as a mob's is.
  Text message;
  /// These fall to the ground if `Drops` is on. For a player they are all their items.
  std::vector<ItemStack> drops;
  /// A player who keeps their items drops nothing.
  bool keeps_items = false;
  Fate fate = Fate::death_screen;
  Ticks respawn_delay{};
  Location respawn_at;
  /// If this is set, the victim lives on with the health that they had.
  bool cancelled = false;
};

/// A player who died is back, with full health. This is the time to hand out a kit.
struct Revived {
  Player& player;
};

}  // namespace rampart::gameplay
