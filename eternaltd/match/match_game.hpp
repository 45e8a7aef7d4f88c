#pragma once

#include "eternaltd/company/door.hpp"

namespace etd {

/// Whether the player may take on another match. If not, they are told.
bool has_room_to_save(const Commons& commons, rampart::Player& player);

// These three return false, and say nothing, if the player is already on their way somewhere.

/// Sends the player to a new match, or tells them that they have no room to save one.
bool start_match(const Venue& venue, rampart::Player& player);
/// Sends them to the match of `save`, which is new or was restored on the venue's level.
bool open_match(const Venue& venue, rampart::Player& player, std::shared_ptr<const Claim> claim,
                Save save);
/// Sends them to a running match, whose door has the last word when they arrive.
bool enter_match(std::shared_ptr<const rampart::WorldLink> world, rampart::Player& player,
                 Role role);

/// Null unless the player builds in a match or watches one.
Session* session_of(rampart::Player& player);
/// Of the match that the player is in.
Door& door_of(rampart::Player& player);

}  // namespace etd
