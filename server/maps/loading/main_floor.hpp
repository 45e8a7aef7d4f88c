#pragma once

#include <optional>

#include "plugins/api/blueprint.hpp"

namespace rampart::server {

/// Returns the height at which most ground lies in the chunks round `column`. The highest block
/// there would more likely be a roof or a treetop.
std::optional<int> main_floor_round(BlockPos column, const Blueprint& blueprint);

}  // namespace rampart::server
