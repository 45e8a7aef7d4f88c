#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

/// Names each game, board and command of the layout that no running plugin has, with its line.
/// These are no faults, since a plugin may be off for a while.
std::vector<std::string> doubts_about(const HubParts& parts, const HubLayout& layout);

/// Returns the names that the keys `game` and `scores` can have now.
std::vector<std::string> game_ids(const Registry& registry);
std::vector<std::string> score_ids(const HubParts& parts);

}  // namespace rampart::server
