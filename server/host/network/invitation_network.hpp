#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "server/host/network/invitations.hpp"
#include "server/host/network/relocation.hpp"
#include "server/host/network/roster.hpp"

namespace rampart::server {

/// Carries the games' invitations to the other servers. A guest who runs the command that accepts
/// one is sent to the inviter's server, where it runs as they arrive.
class InvitationNetwork {
 public:
  InvitationNetwork(Invitations& invitations, const Messages& say, Loop& control,
                    const Directory& directory, Peers& peers, const Roster& roster,
                    Relocation& relocation, Registry& registry,
                    const std::shared_ptr<const Owner>& owner);
  InvitationNetwork(const InvitationNetwork&) = delete;

 private:
  /// A guest, and a command in the one form that all its spellings have.
  using Key = std::pair<Uuid, std::string>;
  struct Received {
    Uuid inviter;
    ServerId server = 0;
    std::string command;
    Clock::time_point until;
  };

  Key key_of(Uuid guest, std::string_view command) const;
  bool relay(Uuid inviter, Uuid guest, const Invitation& invitation);
  void remember(Uuid guest, Received invitation);
  /// This runs on the player's worker. Returns whether the command accepts an invitation.
  bool intercept(Uuid player, const std::string& command);
  void accept(Uuid guest, const Received& invitation);

  const Messages& say_;
  Loop& control_;
  const Directory& directory_;
  Peers& peers_;
  const Roster& roster_;
  Relocation& relocation_;
  const Registry& registry_;
  /// The workers read `received_`, and all else is for the control thread.
  std::mutex mutex_;
  std::map<Key, Received> received_;
  Handle listener_;
};

}  // namespace rampart::server
