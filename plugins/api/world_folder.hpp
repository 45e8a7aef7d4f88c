#pragma once

#include <filesystem>
#include <optional>

#include "plugins/api/blueprint.hpp"

namespace rampart {

/// A part of a world that vanilla saved. The folder is only ever read.
struct WorldFolder {
  /// The columns of blocks between two corners, both included.
  struct Area {
    int low_x = 0, low_z = 0, high_x = 0, high_z = 0;
  };

  /// The folder that holds `level.dat`.
  std::filesystem::path path;
  Environment environment = Environment::overworld;
  /// Without an area, the part around the world's spawn is read. An area of over 512 blocks a side
  /// is streamed, so its blocks can be read only where they are loaded.
  std::optional<Area> area;
};

}  // namespace rampart
