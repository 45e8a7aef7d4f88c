#pragma once

#include "plugins/api/command.hpp"
#include "plugins/api/messages.hpp"
#include "server/host/state/executor.hpp"

namespace rampart::server {

class Directory;

struct SelectorParts {
  Executor executor;
  const Messages& say;
  Loop& control;
  Storage& storage;
  const Directory& directory;
};

/// Lets a plugin's command take a UUID or `@a` for a player, although its handlers are promised
/// names. A handler then runs a little later, and for `@a` once for each player of this server.
void resolve_selectors_of(Command& command, const SelectorParts& parts);

}  // namespace rampart::server
