#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

// For those who use nlohmann's JSON themselves.
namespace rampart {

/// One byte of text can make a value that weighs dozens, and copying or printing one recurses.
inline constexpr std::ptrdiff_t most_json_values = 2'000'000;
inline constexpr int deepest_json = 256;

namespace detail {

inline void limit_depth(const nlohmann::json& json, int depth) {
  if (!json.is_structured()) return;
  if (depth > deepest_json) throw std::runtime_error("its JSON is nested too deeply");
  for (const nlohmann::json& child : json) limit_depth(child, depth + 1);
}

}  // namespace detail

/// `json::parse` for what strangers write, comments allowed. Throws std::runtime_error past the
/// limits above, and the library's own exception for a text that is no JSON.
inline nlohmann::json parse_json(std::string_view text) {
  // One of these comes before each value but the first.
  const auto is_opener = [](char each) { return each == ',' || each == '[' || each == '{'; };
  if (std::ssize(text) > most_json_values &&
      std::ranges::count_if(text, is_opener) > most_json_values) {
    throw std::runtime_error("its JSON has over " + std::to_string(most_json_values) + " values");
  }
  auto json =
      nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  detail::limit_depth(json, 1);
  return json;
}

}  // namespace rampart
