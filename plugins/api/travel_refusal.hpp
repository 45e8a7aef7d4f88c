#pragma once

#include <cstdint>
#include <functional>

#include "protocol/types/text.hpp"

namespace rampart {

class Player;

/// Why a player did not arrive where `Player::start_game` or `Player::join` sent them.
struct TravelRefusal {
  enum class Cause : std::uint8_t {
    /// The server is about to stop.
    draining,
    /// It runs `max-matches` games already, or no worker has time for another.
    too_many_games,
    map_failed,
    /// The game's factory threw.
    game_failed,
    /// The player's belongings could not be written to disk.
    storage_failed,
    world_closed,
  };

  Cause cause{};
  /// The server's own words for it, which the player has not been shown.
  Text message;
};

/// Runs on the player's worker once they are back in the hub, in place of the server's message. It
/// must be of the plugin whose map it was, and is dropped if that reloads or the player
/// disconnects.
using OnTravelRefusal = std::function<void(Player&, const TravelRefusal&)>;

}  // namespace rampart
