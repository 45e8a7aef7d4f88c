#pragma once

#include "eternaltd/match/commons.hpp"

// Playing with others, and watching them. Each of these tells the player what came of it.
namespace etd {

/// From a builder to the player called `guest`.
void invite(Commons& commons, rampart::Player& builder, const std::string& guest);
/// From the hub, into the match of the player called `inviter`.
void accept(Commons& commons, rampart::Player& guest, const std::string& inviter);
void spectate(Commons& commons, rampart::Player& spectator, const std::string& builder);
/// For this match and all later ones. Forbidding sends home those who watch.
void allow_spectators(Commons& commons, rampart::Player& player, bool allowed);

/// Of those in the hub.
void open_invite_menu(Commons& commons, rampart::Player& builder);
/// Of those who are building.
void open_watch_menu(Commons& commons, rampart::Player& player);

}  // namespace etd
