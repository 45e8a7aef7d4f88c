#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

/// Moves the player to the copy of the hub in which the one called `name` is, or tells them why
/// not. They keep their own place, so nobody gets past a wall by way of a friend.
void join_friend(const HubParts& parts, Player& player, std::string name);

}  // namespace rampart::server
