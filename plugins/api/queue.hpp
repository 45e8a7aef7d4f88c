#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/player.hpp"

// A game for several players, whom the server gathers. See `Minigame::make_match`.
namespace rampart {

struct QueueRules {
  /// A match has from `least` to `most` players, and `most` is at most 100.
  int least = 2, most = 8;
  /// With 0 everyone is a team of their own. Otherwise it must divide `most`. Parties stay
  /// together, and the teams are as even as that allows. A party that is larger than a team fills
  /// whole teams first. With two or more teams a match needs players in two, so a party that fits
  /// one team waits for an opponent.
  int teams = 0;
  /// It runs while there are enough players, and is cut short once the room is full.
  Ticks countdown{400}, countdown_when_full{100};
  /// How long a player who disconnects keeps their place. With 0 they are out at once. A world ends
  /// with its last player, so nobody can rejoin a match that all have left.
  Ticks rejoin_time{0};
  /// How long the world stays open after the results.
  Ticks results_time{200};
  /// How many may watch who did not play, up to 100. The game hears `PlayerEntered` for them.
  int spectators = 16;
};

/// One of those whom a match began with.
struct Contestant {
  Profile profile;
  /// It counts from 0.
  int team = 0;
  /// It is null while they are away, and once they have left.
  Player* player = nullptr;
  bool is_out = false;
  /// It is set for the whole team, those who are out included, when the match is decided.
  bool has_won = false;
};

/// A match, as its game sees it. It outlives that game, and belongs to the same worker.
class QueuedMatch {
 public:
  virtual World& world() = 0;
  /// They come in the order in which they arrived. The list never changes, so references last.
  virtual std::span<const Contestant> roster() const = 0;
  /// Null for a spectator who did not play.
  virtual const Contestant* find(const Player& player) const = 0;
  /// Those who are here and not out. Nobody is playing once the match is decided.
  virtual std::vector<Player*> playing() const = 0;
  /// Ask this before acting on a click, since spectators click too.
  virtual bool is_playing(const Player& player) const = 0;

  /// Makes a spectator of them, or takes their place away if they are away. When one team is left
  /// at the end of a tick it has won, and when none is, nobody has. Does nothing for one who is
  /// out, or after the decision.
  virtual void eliminate(const Contestant& contestant) = 0;
  void eliminate(const Player& player) {
    if (const Contestant* contestant = find(player)) eliminate(*contestant);
  }
  /// Decides the match now, unless it is decided. Without a team, nobody wins.
  virtual void finish(std::optional<int> winning_team) = 0;

 protected:
  ~QueuedMatch() = default;
};

/// The whole roster is in the world already, so the game hears no `PlayerEntered` for them.
using QueuedGameFactory = std::function<std::unique_ptr<Game>(QueuedMatch&)>;

// These events are raised in the match's world.

/// They were eliminated, left, or stayed away too long. Only one who was away has no `player`. A
/// world that the server closes, as at a reload, puts nobody out.
struct ContestantOut {
  const Contestant& contestant;
};

/// They are disconnecting, and may rejoin. If it is cancelled, they are out instead.
struct ContestantAway {
  const Contestant& contestant;
  bool cancelled = false;
};

/// They have rejoined, with the place, items, game mode, flight, fall distance, health, food,
/// experience, attributes, glow and invisibility that they had. Their effects have stood still, and
/// their cooldowns have run on. One who left while dead respawns. Other metadata is the game's to
/// give back.
struct ContestantReturned {
  const Contestant& contestant;
};

/// The players have been shown the results. It does not come if the world closes first, as at a
/// reload or when all have left. It does come when the other teams have quit, so this is the place
/// to record wins.
struct MatchDecided {
  std::optional<int> winning_team;
};

}  // namespace rampart
