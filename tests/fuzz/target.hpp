#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::fuzz {

// Each target defines these two, and driver.cpp hands them to libFuzzer.

/// Returns whether the parser took the input. Any exception that comes out is a finding.
bool accepts(std::string_view input);
/// Inputs to start from. Each must be accepted, so that none goes stale unnoticed.
std::vector<std::string> seeds();

/// Reports a finding unless `rule` holds.
void expect(bool holds, const char* rule);

/// What `parse` returns, or nothing if it throws the error that it declares.
template <class Error>
auto unless_refused(const auto& parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Takes a byte off the input, as a number below `count`.
std::size_t take_choice(std::string_view& input, std::size_t count);
/// An input from which `take_choice` takes `choice` and leaves `rest`.
std::string with_choice(auto choice, std::string_view rest) {
  return static_cast<char>(choice) + std::string{rest};
}

/// This process's own, and empty at first.
const std::filesystem::path& scratch_folder();
/// A file of the repository, by its path from the root.
std::string committed(const std::filesystem::path& file);

}  // namespace rampart::fuzz
