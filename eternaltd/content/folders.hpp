#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "eternaltd/content/fields.hpp"

// Folders as they come from Windows, where letter case does not count, and from older originals.
namespace etd::content {

/// The folders in `parent` that are called `name` in any letter case, that very spelling first.
std::vector<std::filesystem::path> folders_named(const std::filesystem::path& parent,
                                                 std::string_view name);

/// The folder in `worlds/` that `name` stands for. Throws `Fault`.
std::string find_world(const std::filesystem::path& data_folder, const YamlNode& name);

/// Renames `Levels/` and `NPCs/` to lower case, or moves their files there. A file whose name is
/// taken stays. Throws std::filesystem::filesystem_error.
void migrate_folders(const std::filesystem::path& data_folder);

}  // namespace etd::content
