#pragma once

#include <functional>
#include <vector>

#include "plugins/api/command.hpp"
#include "server/services.hpp"

namespace rampart::server {

class Plugins;

/// help, list, op, deop, tick, reload and stop. `stop` is called on the control thread.
std::vector<Command> server_commands(const Services& services, Plugins& plugins,
                                     std::function<void()> stop);

/// give, clear, gamemode and tp.
std::vector<Command> player_commands(const Services& services);

}  // namespace rampart::server
