#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"
#include "plugins/models/convert/folder.hpp"

namespace models {

/// For the models' files in the pack, before compression.
inline constexpr std::size_t max_pack_size = 250 * rampart::mebibyte;

/// Every model in the plugin's folder, converted.
struct Library {
  /// By id: what a display must scale the model by.
  std::map<std::string, float, std::less<>> scales;
  std::size_t cubes = 0, textures = 0;
  /// A resource pack of them all.
  std::string zip;
  /// The files that failed with their causes, and what is left out of those that loaded.
  std::vector<Note> skipped, incomplete;
};

Library load_library(const std::filesystem::path& data_folder);

}  // namespace models
