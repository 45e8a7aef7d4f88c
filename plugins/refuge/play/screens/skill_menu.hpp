#pragma once

#include "plugins/refuge/play/common/crew.hpp"

namespace rampart::refuge {

/// Shows the three branches, and lets the player pick a skill for each point.
void show_skills(Player& player, const Catalog& catalog, const WorldState& state,
                 Character& character);

}  // namespace rampart::refuge
