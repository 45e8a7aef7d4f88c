#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "plugins/api/module.hpp"

// Each of these throws an error that names the file and the cause.
namespace rampart::server {

std::string read_file(const std::filesystem::path& path);

/// After a crash the file is either as it was or wholly `content`.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// Writes the `defaults` whose top file or folder is missing from `folder`, so that a level that an
/// operator deleted stays deleted. Language files stay built in, so that upgrades reach them.
void write_defaults(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults);

}  // namespace rampart::server
