#pragma once

#include <filesystem>
#include <optional>

#include "protocol/types/geometry.hpp"
#include "server/maps/anvil/world_files.hpp"

namespace rampart::server::anvil {

/// Only these few of a world's settings are read, so an unusual generator or data pack does no
/// harm.
struct LevelData {
  std::optional<BlockPos> spawn;
  Rotation spawn_rotation;
  std::optional<int> time_of_day;
};

/// Adds what the files of a world's folder, or of a dimension's, say. Throws std::runtime_error for
/// a file that is corrupt, but not for one that is missing.
void read_level_data(WorldFiles& files, const std::filesystem::path& folder, LevelData& level);

}  // namespace rampart::server::anvil
