#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

class WorldPlayer;

/// Replaces `{player}` and `{uuid}`. What it puts in is not searched again.
std::string with_player_filled_in(std::string_view command, const Profile& player);

/// Runs the fixture's actions for the player, or tells them that they lack its permission.
void run_actions(Hub& hub, const Fixture& fixture, WorldPlayer& player);

/// Throws a player who is on the pad, and who looks along `view`.
void launch(const Fixture& pad, Player& player, Rotation view);

}  // namespace rampart::server
