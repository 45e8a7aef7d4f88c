#pragma once

#include <memory>
#include <vector>

#include "plugins/api/messages.hpp"
#include "protocol/types/gameplay.hpp"
#include "server/world/player/mailbox.hpp"

namespace rampart::server {

/// Whether a player can be moved without losing a game that they are playing.
bool is_free_to_move(WorldPlayer& player);

Text offer_to_follow(const Messages& say, const std::string& leader);

struct Follower {
  Profile profile;
  std::weak_ptr<Mailbox> mailbox;
};

/// Has `followers` come into the game that `leader` is in, as far as that game lets them. One who
/// is playing another leaves it only if they `have_asked`. Call it on the leader's worker.
void call_followers(WorldPlayer& leader, std::vector<Follower> followers, bool have_asked);

}  // namespace rampart::server
