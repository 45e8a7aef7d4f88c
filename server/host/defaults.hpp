#pragma once

#include <filesystem>
#include <span>

#include "plugins/api/module.hpp"

namespace rampart::server {

/// Writes the `defaults` whose top file or folder is missing from `folder`, so that a level that an
/// operator deleted stays deleted. `lang/` and `builtin/` stay built in, so that upgrades reach
/// them.
void write_defaults(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults);

}  // namespace rampart::server
