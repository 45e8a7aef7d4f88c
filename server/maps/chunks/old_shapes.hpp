#pragma once

#include <span>

#include "plugins/api/blueprint.hpp"

// Until 1.13 the shape of a fence, a stair and the like was not saved. A client worked it out.
namespace rampart::server::anvil {

/// Gives the blocks of `chunks` the shapes that their neighbours call for, in any chunk of
/// `blueprint`.
void shape_old_chunks(Blueprint& blueprint, std::span<const ChunkPos> chunks);

}  // namespace rampart::server::anvil
