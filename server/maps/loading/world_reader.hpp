#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "plugins/api/world_folder.hpp"

// These wait for the disk. They throw std::runtime_error, naming the file and the cause.
namespace rampart::server {

struct LoadedWorld {
  Blueprint blueprint;
  /// A warning is a fault for `--check`, and a note is not.
  std::vector<std::string> warnings, notes;
};

enum class Reading : std::uint8_t {
  as_needed,
  /// What would be streamed is read too, so that the warnings name all that will be left out.
  whole,
};

/// An area that is given for a game must be whole, and its game may yet add ground or a spawn. A
/// hub is treated alike with an area and without one.
enum class MapUse : std::uint8_t { game, hub };

LoadedWorld read_world_folder(const WorldFolder& folder, Reading reading = Reading::as_needed,
                              MapUse use = MapUse::game);
/// Does the same, and logs the warnings and the notes.
Blueprint load_world(const WorldFolder& folder, Reading reading = Reading::as_needed,
                     MapUse use = MapUse::game);

}  // namespace rampart::server
