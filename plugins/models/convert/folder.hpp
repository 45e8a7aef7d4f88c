#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"
#include "plugins/models/convert/model.hpp"

// The model files in the plugin's folder.
namespace models {

inline constexpr std::size_t max_file_size = 32 * rampart::mebibyte;

struct Note {
  /// From the plugin's folder.
  std::string file;
  std::string text;
};

/// The file's name without its extension, in lower case, with `_` for all but a-z, 0-9, `.` and
/// `-`.
std::string id_of(const std::filesystem::path& file);

/// `Models/` where it exists, as in the original plugin, and otherwise `models/`.
std::filesystem::path models_folder(const std::filesystem::path& data_folder);

using TakeModel =
    std::function<void(const std::filesystem::path& file, const std::string& name, const Model&)>;

/// Calls `take` with each sound model under `folder`; of those with one id, with the least nested.
/// Returns the others, and those for which it threw.
std::vector<Note> for_each_model(const std::filesystem::path& data_folder,
                                 const std::filesystem::path& folder, const TakeModel& take);

/// Moves each sound model from `imports/` to the models' folder, as a `.fmmodel`. Any model of its
/// id goes to `replaced/<number>/`. Returns those that stay behind.
std::vector<Note> take_imports(const std::filesystem::path& data_folder);
/// What `take_imports` would return. It moves nothing.
std::vector<Note> check_imports(const std::filesystem::path& data_folder);

/// Writes the files of `package`, all in one subfolder of `models/`, but for the ids that are
/// taken. Where that subfolder exists, the package is installed, and nothing is written.
void install_package(const std::filesystem::path& data_folder, const rampart::ZipFiles& package);

}  // namespace models
