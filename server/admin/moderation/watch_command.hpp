#pragma once

#include "server/admin/commands.hpp"

namespace rampart::server {

class Relocation;

struct WatchParts {
  const Messages& say;
  Loop& control;
  const Directory& directory;
  const Peers& peers;
  const Roster& roster;
  /// It is null unless the server is one of a network.
  Relocation* relocation;
};

Command watch_command(const WatchParts& parts);

}  // namespace rampart::server
