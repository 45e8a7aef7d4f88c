#pragma once

#include <filesystem>

#include "plugins/bunny/rules/state.hpp"

namespace bunny {

/// Reads `config.yml`. Throws std::runtime_error with the file, the line and what is wrong.
Level read_level(const std::filesystem::path& file);

}  // namespace bunny
