#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"

namespace models {

inline constexpr std::size_t max_file_size = 32 * rampart::mebibyte;
/// For the models' files in the pack, before compression.
inline constexpr std::size_t max_pack_size = 250 * rampart::mebibyte;

struct Note {
  /// From the plugin's folder.
  std::string file;
  std::string text;
};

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

/// The file's name without its extension, in lower case, with `_` for all but a-z, 0-9, `.` and
/// `-`.
std::string id_of(const std::filesystem::path& file);

/// `Models/` where it exists, as in the original plugin, and otherwise `models/`.
std::filesystem::path models_folder(const std::filesystem::path& data_folder);

/// Moves each sound model from `imports/` to the models' folder, as a `.fmmodel` that replaces any
/// model of its id. Returns those that stay behind.
std::vector<Note> take_imports(const std::filesystem::path& data_folder);

Library load_library(const std::filesystem::path& data_folder);

}  // namespace models
