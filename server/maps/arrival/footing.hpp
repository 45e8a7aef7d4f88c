#pragma once

#include <cstdint>

#include "protocol/types/block_state.hpp"

namespace rampart::server {

/// Says what a block is to a player who arrives at it. In doubt, it is `unsafe`.
enum class Footing : std::uint8_t {
  /// A body can be in it, as in air, grass or a carpet.
  clear,
  ground,
  /// It carries a player, but is seldom meant to: leaves, barriers and the Nether's roof.
  poor_ground,
  /// It is no place to be in or on: a fluid, fire, a portal, a fence or a flower pot.
  unsafe,
};

Footing footing_of(BlockState block);

/// Returns how far above the bottom of a block that is not `unsafe` a player's feet come to rest.
/// For a few kinds of ground, such as a bed or a path, they then sink a little more.
double surface_of(BlockState block);

}  // namespace rampart::server
