#pragma once

#include "server/maps/anvil/names.hpp"

namespace rampart::server::anvil {

/// Adds to a numbered block what only its block entity said until 1.13: the colour of a bed or a
/// banner, the kind and the turn of a head, the plant in a pot and the pitch of a note block.
BlockState completed_by(const Nbt& entity, BlockState state, Names& names);

}  // namespace rampart::server::anvil
