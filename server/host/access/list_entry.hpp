#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "protocol/types/gameplay.hpp"

namespace rampart::server {

enum class ListKind : std::uint8_t { operators, whitelist, banned_players, banned_ips };

/// What the entries of all four lists may hold.
struct ListEntry {
  /// Nil for a name whose account has yet to join.
  Uuid id;
  /// A player's name, or an IP address.
  std::string name;

  int level = 0;
  bool bypasses_player_limit = false;

  /// `expires` is `forever`, or in the form of `list_date`.
  std::string created, source, expires = "forever", reason;

  bool is_for(const Profile& player) const;
  /// Nothing for a date that cannot be read, which never comes, as in vanilla.
  std::optional<std::chrono::sys_seconds> end() const;
  bool has_expired() const;
  bool outlasts(const ListEntry& other) const;

  bool operator==(const ListEntry&) const = default;
};

/// Such as `2027-01-31 18:00:00 +0100`.
std::string list_date(std::chrono::system_clock::time_point time);
/// This form also takes the years that the system's clock cannot count.
std::string list_date(std::chrono::sys_seconds time);

}  // namespace rampart::server
