#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "plugins/api/world_folder.hpp"
#include "server/maps/anvil/world_files.hpp"

namespace rampart::server {

/// The folders of one dimension of a saved world.
struct DimensionLayout {
  std::filesystem::path regions;
  /// These are the positions of the region files, counted in regions.
  std::vector<ChunkPos> saved_regions;
  /// There is none if an operator copied the region files alone.
  std::optional<std::filesystem::path> dimension;
  /// This is the folder of `level.dat`. It may be the dimension's own.
  std::filesystem::path world;
  /// It is one of Paper's further worlds or a data pack's dimension, so the world's spawn is not
  /// its own.
  bool is_further = false;
};

struct SchematicLayout {
  std::filesystem::path file;
};

/// The paths are those of `files`.
struct WorldLayout {
  std::shared_ptr<anvil::WorldFiles> files;
  std::variant<DimensionLayout, SchematicLayout> content;
  /// These are for the log.
  std::vector<std::string> warnings, notes;
};

/// Finds the one world in whatever an operator has copied. Throws std::runtime_error, naming the
/// path and the cause, if there is none or it is unclear which is meant.
WorldLayout find_layout(const WorldFolder& folder);

}  // namespace rampart::server
