#pragma once

#include <optional>

#include "protocol/types/text.hpp"

namespace rampart::server {

/// What a player's groups add to their name.
struct Badge {
  Text prefix{};
  std::optional<Color> color{};
  /// A heavier player stands higher in the tab list.
  int weight = 0;

  bool styles_name() const { return color || prefix != Text{}; }
  bool operator==(const Badge&) const = default;
};

/// What ranks and moderators have made of a player.
struct Standing {
  Badge badge{};
  /// While they are muted, this is what they read in place of being heard.
  std::optional<Text> mute_notice{};
  bool is_vanished = false;

  bool operator==(const Standing&) const = default;
};

}  // namespace rampart::server
