#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rampart::server {

[[noreturn]] inline void refuse_world(const std::filesystem::path& path, std::string_view cause) {
  throw std::runtime_error(path.string() + ": " + std::string{cause});
}

/// Returns what `work` does, and adds `path` to its error.
auto naming_faults(const std::filesystem::path& path, const auto& work) {
  try {
    return work();
  } catch (const std::runtime_error& error) {
    refuse_world(path, error.what());
  }
}

}  // namespace rampart::server
