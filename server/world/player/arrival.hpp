#pragma once

#include <string>
#include <vector>

#include "protocol/packets/common.hpp"
#include "server/net/connection.hpp"
#include "server/storage/player_state.hpp"
#include "server/world/player/grants.hpp"
#include "server/world/player/presence.hpp"

namespace rampart::server {

/// What a login hands over.
struct Arrival {
  Connection connection;
  Profile profile;
  Presence presence;
  PlayerState state;
  protocol::ClientInformation client;
  Grants grants;
  std::string server_address;
  std::vector<OfferedPack> packs;
  bool was_transferred = false;
};

}  // namespace rampart::server
