#pragma once

#include "plugins/refuge/play/base/structures.hpp"

// A fire or a bench in the ruins serves as well as one that players have placed.
namespace rampart::refuge {

/// Returns `Role::fire` or `Role::workbench` for a block that is one.
std::optional<Role> station_of(BlockState block);

bool is_near_station(World& world, const Structures& structures, Role station, Vec3 position);

}  // namespace rampart::refuge
