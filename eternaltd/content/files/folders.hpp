#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "eternaltd/content/files/fields.hpp"

// These functions accept folders from Windows, where letter case does not count, and from older
// releases of the original.
namespace etd::content {

/// Returns the folders in `parent` that are called `name` in any letter case, an exact match first.
std::vector<std::filesystem::path> folders_named(const std::filesystem::path& parent,
                                                 std::string_view name);

/// The keys are ids, and the paths are relative to the data folder.
using Files = std::map<std::string, std::filesystem::path>;

/// Returns the `.yml` files in the data folder's `subfolder` and, as in the original, in the
/// folders below it. Of two with one id the first counts, and a folder's own files come before its
/// subfolders'.
Files yml_files(const std::filesystem::path& data_folder, std::string_view subfolder,
                std::vector<Problem>& problems);

/// Returns the folder or file in `parent` that has the world called `name`. Throws `Fault`, at
/// `line`, if two could be meant.
std::optional<std::filesystem::path> world_named(const std::filesystem::path& parent,
                                                 const std::string& name, int line);

/// Returns the path, from `worlds/`, of the world that `name` stands for. Throws `Fault`.
std::string find_world(const std::filesystem::path& data_folder, const YamlNode& name);

/// Renames `Levels/` and `NPCs/` to lower case, or moves their files there. A file whose name is
/// taken stays. Throws std::filesystem::filesystem_error.
void migrate_folders(const std::filesystem::path& data_folder);

}  // namespace etd::content
