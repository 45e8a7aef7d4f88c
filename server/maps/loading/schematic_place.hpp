#pragma once

#include <optional>

#include "server/maps/anvil/nbt.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {

struct SchematicPlace {
  Box blocks;
  /// This is where its maker stood when copying it, if that was within it.
  std::optional<BlockPos> maker;
  /// This is added to the saved position of an entity.
  BlockPos entity_offset;
};

/// Puts a schematic where it was copied from, so that coordinates noted there still hold. It is
/// raised or lowered if it would not fit between the two heights. Throws std::runtime_error for one
/// that is too large.
SchematicPlace place_schematic(const anvil::Nbt& schematic, int lowest, int highest);

/// Reads an array of three numbers, unless one of them is further out than any block.
std::optional<BlockPos> block_in_tag(const anvil::Nbt& tag);

}  // namespace rampart::server
