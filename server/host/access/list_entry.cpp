#include "server/host/access/list_entry.hpp"

#include <array>
#include <ctime>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

constexpr const char* date_format = "%Y-%m-%d %H:%M:%S %z";

}  // namespace

bool ListEntry::is_for(const Profile& player) const {
  const bool both_known = id != Uuid{} && player.id != Uuid{};
  if (both_known) return id == player.id;
  return same_in_any_case(name, player.name);
}

std::optional<std::chrono::sys_seconds> ListEntry::end() const {
  // Most entries have no end, and strptime is slow to say so.
  if (expires == std::string_view{"forever"}) return std::nullopt;
  std::tm date{};
  if (strptime(expires.c_str(), date_format, &date) == nullptr) return std::nullopt;
  const auto offset = date.tm_gmtoff;
  return std::chrono::sys_seconds{std::chrono::seconds{timegm(&date) - offset}};
}

bool ListEntry::outlasts(const ListEntry& other) const {
  constexpr auto never = std::chrono::sys_seconds::max();
  return end().value_or(never) > other.end().value_or(never);
}

bool ListEntry::has_expired() const {
  const auto time = end();
  return time && time->time_since_epoch().count() <= std::time(nullptr);
}

std::string list_date(std::chrono::system_clock::time_point time) {
  return list_date(std::chrono::floor<std::chrono::seconds>(time));
}

std::string list_date(std::chrono::sys_seconds time) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm date{};
  if (localtime_r(&seconds, &date) == nullptr) return "forever";
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), date_format, &date)};
}

}  // namespace rampart::server
