#pragma once

#include <string_view>

#include "protocol/types/string_rules.hpp"

namespace rampart::server {

/// In the server's own commands this stands for all who are on this server.
inline constexpr std::string_view every_player = "@a";

/// This is vanilla's rule, which allows more than new accounts may choose. A leading `@` is refused
/// too, since no command could name that player.
inline bool is_player_name(std::string_view name) {
  return is_profile_name(name) && !name.starts_with('@');
}

}  // namespace rampart::server
