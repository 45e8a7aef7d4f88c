#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace rampart::server {

using Date = std::chrono::sys_seconds;
/// The end of what lasts for good.
inline constexpr Date no_end = Date::max();
inline constexpr std::chrono::days longest_duration{36'500};

/// Reads `30s`, `10m`, `12h`, `7d`, `2w`, `1mo` or `1y`, or several such as `1d12h`. It returns
/// nothing for any other text, for no time at all, and past `longest_duration`.
std::optional<std::chrono::seconds> parse_duration(std::string_view text);

/// What follows the player in `ban Bob 7d cheating`.
struct Sentence {
  std::optional<std::chrono::seconds> duration;
  std::string reason;

  /// Whether it lasts for good, though a number in the reason may have been meant as a time.
  bool may_be_mistaken() const;
};
Sentence parse_sentence(std::string_view text);

Date date_now();
/// Without a duration it is `no_end`.
Date end_after(std::optional<std::chrono::seconds> duration);

}  // namespace rampart::server
