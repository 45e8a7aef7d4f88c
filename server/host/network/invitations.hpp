#pragma once

#include <map>
#include <utility>
#include <vector>

#include "plugins/api/messages.hpp"
#include "plugins/api/online_players.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

class Directory;

inline constexpr std::chrono::minutes invitation_life{5};

/// Delivers the games' invitations. For the control thread alone.
class Invitations {
 public:
  /// Tells the other servers of an invitation, and returns whether it could.
  using Relay = std::function<bool(Uuid inviter, Uuid guest, const Invitation&)>;

  Invitations(const Messages& say, const Directory& directory) : say_(say), directory_(directory) {}

  void span(Relay relay) { relay_ = std::move(relay); }

  /// The inviter is on this server.
  void send(Uuid inviter, Uuid guest, const Invitation& invitation);
  /// Does nothing unless the guest is on this server.
  void show(Uuid inviter, Uuid guest, Text message) const;
  bool has_invited(Uuid inviter, Uuid guest) const;

 private:
  const Messages& say_;
  const Directory& directory_;
  Relay relay_;
  /// When each ends, by its inviter and guest. The latest is last.
  std::map<std::pair<Uuid, Uuid>, std::vector<Clock::time_point>> sent_;
};

}  // namespace rampart::server
