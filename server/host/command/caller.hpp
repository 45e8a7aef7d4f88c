#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/api/player.hpp"

namespace rampart::server {

struct Caller {
  Sender& sender;
  /// The same as `sender`, or null for the console.
  Player* player;
  const Messages& say;
  /// Whether a UUID or `@a` may stand for a name. Plugins are promised names.
  bool takes_selectors = false;
};

}  // namespace rampart::server
