#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"
#include "plugins/models/convert/folder.hpp"
#include "plugins/models/convert/rig.hpp"

namespace models {

/// This limits the models' files in the pack, before compression.
inline constexpr std::size_t max_pack_size = 250 * rampart::mebibyte;

/// Holds every model of the plugin's folder, converted.
struct Library {
  /// The keys are the models' ids.
  std::map<std::string, std::shared_ptr<const Rig>, std::less<>> rigs;
  std::size_t cubes = 0, textures = 0;
  /// This is a resource pack of all the models.
  std::string zip;
  /// These name the files that failed, with their causes, and what is left out of those that
  /// loaded.
  std::vector<Note> skipped, incomplete;
};

Library load_library(const std::filesystem::path& data_folder);

}  // namespace models
