#pragma once

#include "plugins/refuge/lobby/worlds.hpp"

namespace rampart::refuge {

/// Shows a player in the hub their worlds, and the way to a new one.
void show_worlds(Player& player, const Messages& words, const Worlds& worlds);

}  // namespace rampart::refuge
