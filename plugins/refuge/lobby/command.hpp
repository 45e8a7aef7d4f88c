#pragma once

#include "plugins/refuge/lobby/worlds.hpp"

namespace rampart::refuge {

inline constexpr const char* play_permission = "rampart.play.refuge";

Command refuge_command(Host& host, const Worlds& worlds);

}  // namespace rampart::refuge
