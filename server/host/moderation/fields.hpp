#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string>
#include <string_view>

#include "protocol/types/strings.hpp"
#include "server/host/moderation/durations.hpp"

// What moderation stores has one field a line. Only the last may hold any text.
namespace rampart::server {

inline std::string join_fields(std::initializer_list<std::string_view> fields) {
  return fmt::to_string(fmt::join(fields, "\n"));
}

/// Fields that are missing are empty.
template <std::size_t Count>
std::array<std::string, Count> split_fields(std::string_view text) {
  std::array<std::string, Count> fields;
  for (std::string& field : fields) {
    field = &field == &fields.back() ? text : text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
  }
  return fields;
}

inline std::string date_field(Date date) {
  return date == no_end ? "" : std::to_string(date.time_since_epoch().count());
}

inline Date date_in(std::string_view field) {
  const auto seconds = parse_number<std::int64_t>(field);
  return seconds ? Date{std::chrono::seconds{*seconds}} : no_end;
}

}  // namespace rampart::server
