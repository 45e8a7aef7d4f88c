#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/api/player.hpp"

namespace rampart::server {

struct Caller {
  Sender& sender;
  /// The same as `sender`, or null for the console.
  Player* player;
  const Messages& say;
  /// Whether a UUID or `@a` may stand for a name.
  bool takes_selectors = false;
};

/// It is nil for the console and RCON.
inline Uuid id_of(const Sender& sender) {
  const auto* player = dynamic_cast<const Player*>(&sender);
  return player != nullptr ? player->profile().id : Uuid{};
}

}  // namespace rampart::server
