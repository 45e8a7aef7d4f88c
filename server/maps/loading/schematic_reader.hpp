#pragma once

#include "plugins/api/blueprint.hpp"
#include "server/maps/anvil/nbt.hpp"
#include "server/maps/anvil/warnings.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {

/// A schematic's file may have this many bytes, packed or unpacked.
inline constexpr std::size_t max_schematic_bytes = 256 << 20;

/// Copies what a Sponge schematic of version 1, 2 or 3 has within `box` into `blueprint`, at the
/// place that it was copied from. `box` is as high as the dimension. Returns whether the spawn,
/// which may have no ground, is where its maker stood, and not just its middle. Throws
/// std::runtime_error with the cause.
bool read_schematic(const anvil::Nbt& root, Box box, Blueprint& blueprint,
                    anvil::Warnings& warnings);

}  // namespace rampart::server
