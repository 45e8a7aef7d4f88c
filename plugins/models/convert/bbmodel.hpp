#pragma once

#include <string_view>

#include "plugins/models/convert/model.hpp"

namespace models {

inline constexpr std::size_t max_elements = 10'000, max_group_depth = 64;

/// Reads a `.bbmodel` of Blockbench 4 or 5, or a `.fmmodel`, which is the same with fewer keys.
/// Throws std::runtime_error with the cause, also for a model with nothing to show.
Model read_bbmodel(std::string_view text);

}  // namespace models
