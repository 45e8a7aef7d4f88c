#pragma once

#include <filesystem>
#include <optional>

#include "plugins/api/blueprint.hpp"

namespace rampart {

/// A part of a saved world or of a schematic. Its files are only ever read.
struct WorldFolder {
  /// The columns of blocks between two corners, both included.
  struct Area {
    int low_x = 0, low_z = 0, high_x = 0, high_z = 0;
  };

  /// A world's folder, a `.schem` file, or a folder or a zip that has one of those in it.
  std::filesystem::path path;
  Environment environment = Environment::overworld;
  /// Without an area, the part around the world's spawn is read, or the whole schematic. An area of
  /// over 512 blocks a side is streamed, so its blocks can be read only where they are loaded.
  std::optional<Area> area;
};

}  // namespace rampart
