#pragma once

#include <cstdint>

#include "protocol/types/block_state.hpp"

namespace rampart::server {

/// Says what a block is to a player who arrives at it.
enum class Footing : std::uint8_t {
  /// A body can be in it, as in air, grass or a carpet.
  clear,
  ground,
  /// It carries a player, but is seldom meant to: leaves, barriers and the Nether's roof.
  poor_ground,
  /// It is no place to be in or on: a fluid, fire, a portal, a fence or a flower pot.
  unsafe,
};

Footing footing_of(BlockState state);

/// Returns how far above the block's bottom the top of its shape is.
double surface_of(BlockState state);

}  // namespace rampart::server
