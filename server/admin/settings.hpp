#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/gameplay.hpp"

namespace rampart::server {

inline constexpr float min_tick_rate = 1, max_tick_rate = 10000;

/// `server.properties`. Immutable once the server runs.
struct Settings {
  std::string server_ip;
  int server_port = 0;
  std::string motd;
  int max_players = 0;
  bool online_mode = true;
  std::string session_server;
  /// Negative for none.
  int compression_threshold = 0;
  int view_distance = 0;
  GameMode game_mode{};
  int workers = 0;
  float tick_rate = 0;
  std::optional<ResourcePack> resource_pack;
  /// The keys in the file that mean nothing here, such as those of terrain generation.
  std::vector<std::string> unused_keys;
};

/// Reads `text` over `defaults`, which has every key. Throws std::runtime_error with the line, the
/// value and what would be right.
Settings parse_settings(std::string_view defaults, std::string_view text);

}  // namespace rampart::server
