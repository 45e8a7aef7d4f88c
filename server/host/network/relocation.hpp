#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "plugins/api/messages.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/network/peers.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Directory;
class WorldPlayer;

/// Sends players to another server of the network, which then takes up what they came for. For the
/// control thread alone.
class Relocation {
 public:
  /// It runs on the worker of a player who has just arrived.
  using Welcome = std::function<void(Player&, const std::string& detail)>;

  Relocation(const Settings& settings, const Messages& say, Loop& control, Directory& directory,
             Peers& peers, Registry& registry, const std::shared_ptr<const Owner>& owner);
  Relocation(const Relocation&) = delete;

  /// That takes a proxy, or the other server's public address. Nobody is sent to one that drains.
  bool can_reach(ServerId server) const;
  /// Moves the player, if `is_ready` says so on their worker and that server's node has not been
  /// taken from them. `purpose` picks the welcome there.
  void send(Uuid player, ServerId server, const std::string& purpose, const std::string& detail,
            std::function<bool(WorldPlayer&)> is_ready);
  /// Tells the other servers whether this one drains.
  void set_draining(bool is_draining);
  void on_arrival(const std::string& purpose, Welcome welcome);

 private:
  struct Expected {
    std::string purpose, detail;
    Clock::time_point until;
  };

  void welcome(Uuid player);

  const Settings& settings_;
  const Messages& say_;
  Loop& control_;
  Directory& directory_;
  Peers& peers_;
  std::map<std::string, Welcome> welcomes_;
  std::map<Uuid, Expected> expected_;
  bool is_draining_ = false;
  std::set<ServerId> draining_peers_;
  Handle listener_;
};

}  // namespace rampart::server
