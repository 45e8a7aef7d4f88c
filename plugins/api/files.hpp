#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// These wait for the disk, so a tick calls none. Each throws an error that names file and cause.
namespace rampart {

std::string read_file(const std::filesystem::path& path);
/// Makes the folders that are missing.
void write_file(const std::filesystem::path& path, std::string_view content);
/// After a crash the file is either as it was or wholly `content`. It keeps its permissions.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace rampart
