#pragma once

#include "protocol/types/text.hpp"
#include "server/net/viewers.hpp"

// A client draws a prefix and a colour, above a head and in the tab list, only for the members of a
// team. So a player with a badge has a team of their own, which they leave for a plugin's.
namespace rampart::server {

class WorldPlayer;

/// The readers must hold the wearer's entry in the tab list.
void show_badge(WorldPlayer& wearer, const Viewers& readers);
void hide_badge(WorldPlayer& wearer, const Viewers& readers);
/// For a player who has left a plugin's team.
void restore_badge(WorldPlayer& wearer);

/// These are for a player who is not among their world's viewers yet, or no longer.
void exchange_badges(WorldPlayer& newcomer);
void take_back_badges(WorldPlayer& leaver);

/// The name as chat shows it.
Text name_with_badge(const WorldPlayer& player);

}  // namespace rampart::server
