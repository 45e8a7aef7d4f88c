#pragma once

#include <variant>

#include "server/base/log_quota.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/access/access.hpp"
#include "server/host/network/player_loader.hpp"
#include "server/login/address_limits.hpp"
#include "server/net/pending_connections.hpp"

namespace rampart::server {

class Directory;

/// Decides who may log in, by the access lists and the limits on players and addresses. Only the
/// control thread may use it.
class Admission {
 public:
  Admission(const Settings& settings, Loop& control, Access& access, const Directory& directory,
            PlayerLoader& loader);

  /// Counts a connection that has not shown who it is, until the handle goes. If there are too many
  /// of those, `evict` may be called to close it.
  Handle count_pending(const Network& address, Task evict);
  /// Counts an attempt to log in, unless the address has made too many.
  bool allows_attempt(const Network& address);

  /// Returns why the player is refused, or a handle that counts them against their address.
  std::variant<Access::Objection, Handle> admit(const Profile& player, std::string_view ip);
  /// Reads the data of a player who has been admitted, and has their place in the directory.
  void load(const Profile& player, PlayerLoader::Listener listener) {
    loader_.load(player, std::move(listener));
  }
  /// Checks the lists again, since they may change while a login waits. Returns why the player is
  /// refused, or what they may do.
  std::variant<Access::Objection, Grants> confirm(const Profile& player, std::string_view ip) const;

 private:
  const Settings& settings_;
  Access& access_;
  const Directory& directory_;
  PlayerLoader& loader_;
  PendingConnections pending_;
  AddressLimits address_limits_;
  LogQuota crowding_lines_;
};

}  // namespace rampart::server
