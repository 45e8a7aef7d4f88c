#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

inline constexpr const char* may_edit_hub = "rampart.command.hub.edit";

/// Makes `/hub`, which takes a player home, with the forms that concern the whole hub.
Command hub_command(Hub& hub);

/// Makes `/npc`, `/hologram`, `/leaderboard`, `/portal` and `/launchpad`. Register them as yielding
/// commands, since plugins use these names too.
std::vector<Command> fixture_commands(Hub& hub);

}  // namespace rampart::server
