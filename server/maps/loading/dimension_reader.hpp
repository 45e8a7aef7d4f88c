#pragma once

#include "server/maps/box.hpp"
#include "server/maps/loading/world_layout.hpp"
#include "server/maps/loading/world_reader.hpp"

namespace rampart::server {

/// Returns the blocks of an area, from the bottom of its dimension to the top. Throws
/// std::runtime_error if it lies beyond the world's border.
Box box_of_area(const WorldFolder& folder, WorldFolder::Area area);

/// Reads a dimension into `world`, whose blueprint has its environment and usual biome already. The
/// spawn is the saved one where that will do, and may have no ground. Returns whether it is the
/// saved one. `is_field` says that the area is a game's.
bool read_dimension(const WorldFolder& folder, const std::shared_ptr<anvil::WorldFiles>& files,
                    const DimensionLayout& layout, Reading reading, bool is_field,
                    LoadedWorld& world);

}  // namespace rampart::server
