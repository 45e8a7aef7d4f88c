#pragma once

#include <ranges>
#include <string>

// Ranges of a plugin's keys, which are any bytes and sort as unsigned ones, here and in SQL.
namespace rampart::server {

/// The least key after all that start with `prefix`. Empty if no key comes after them.
inline std::string end_of_prefix(std::string prefix) {
  while (prefix.ends_with('\xFF')) prefix.pop_back();
  if (!prefix.empty()) prefix.back() = static_cast<char>(prefix.back() + 1);
  return prefix;
}

/// The SQL for `column` from ?3 to just before ?4, which is `end`. An empty one sets no bound.
inline std::string range_condition(const std::string& column, const std::string& end) {
  return column + " >= ?3 AND " + (end.empty() ? "?4 = ''" : column + " < ?4");
}

/// The elements of a sorted set or map whose keys start with `prefix`.
auto under_prefix(auto& sorted, const std::string& prefix) {
  const std::string end = end_of_prefix(prefix);
  return std::ranges::subrange{sorted.lower_bound(prefix),
                               end.empty() ? sorted.end() : sorted.lower_bound(end)};
}

void erase_prefix(auto& sorted, const std::string& prefix) {
  const auto range = under_prefix(sorted, prefix);
  sorted.erase(range.begin(), range.end());
}

}  // namespace rampart::server
