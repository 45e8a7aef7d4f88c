#pragma once

#include "plugins/api/world.hpp"

namespace etd {

/// Spawns a mob that neither shivers nor makes sounds of its own.
rampart::Entity spawn_mob(rampart::World& world, rampart::EntityType type,
                          const rampart::Location& location);

}  // namespace etd
