#pragma once

#include <filesystem>

#include "plugins/api/module.hpp"

namespace rampart::server {

/// Loads a plugin's shared object for good, once its `Build` is known to be ours. Throws
/// std::runtime_error with what to do otherwise.
const Module& load_module(const std::filesystem::path& file);

}  // namespace rampart::server
