#pragma once

#include <filesystem>

#include "plugins/api/module.hpp"

namespace rampart::server {

/// Loads a copy of a plugin's shared object for good, once its `Build` is known to be ours. Throws
/// std::runtime_error with what to do otherwise. A file that has not changed gives the same module.
/// The copy lies in no folder, so a module cannot find its libraries by `$ORIGIN`.
const Module& load_module(const std::filesystem::path& file);

}  // namespace rampart::server
