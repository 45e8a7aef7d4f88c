#pragma once

#include "eternaltd/match/session.hpp"

namespace etd {

/// Sends the player to a match of their own. False if they are already on their way somewhere.
bool start_match(const Venue& venue, rampart::Player& player);

/// Null unless the player is in a match.
Session* session_of(rampart::Player& player);

}  // namespace etd
