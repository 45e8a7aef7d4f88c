#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace YAML {  // NOLINT(readability-identifier-naming)
class Node;
}

// What the operator writes by hand, or with a script that may have gone wrong.
namespace rampart::server {

inline constexpr std::size_t largest_operator_file = 1 << 20;

/// Throws std::runtime_error, with the file's name, if it is missing or too large.
std::string read_limited_file(const std::filesystem::path& file,
                              std::size_t most_bytes = largest_operator_file);
/// The same, but empty if the file is missing.
std::string read_operator_file(const std::filesystem::path& file,
                               std::size_t most_bytes = largest_operator_file);

/// Throws std::runtime_error if it is nested too deep, or if its aliases repeat too much.
YAML::Node parse_operator_yaml(const std::string& text);

}  // namespace rampart::server
