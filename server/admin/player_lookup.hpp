#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"

namespace rampart::server {

class Directory;
class Storage;

/// Finds the player whom a command names, by a name or by a UUID. Only the control thread may use
/// it.
class PlayerLookup {
 public:
  struct Found {
    /// The UUID is nil for a name that has never joined, unless the server is in offline mode. The
    /// name is empty for such a UUID.
    Profile player;
    bool has_joined = false;
    /// The database could not be asked, so they may have joined after all.
    bool has_failed = false;
  };

  PlayerLookup(const Settings& settings, Loop& control, const Directory& directory,
               Storage& storage)
      : settings_(settings), control_(control), directory_(directory), storage_(storage) {}

  /// Returns nothing unless they are on a server of the network.
  std::optional<Profile> online(const std::string& name) const;
  /// Returns nothing unless they are on this server.
  std::optional<std::string> ip_of_online(const std::string& name) const;
  /// Returns the UUIDs of this server's players for `@a`, and else `name` alone.
  std::vector<std::string> expand(const std::string& name) const;

  /// A name may have changed hands, so an online player comes before the stored ones.
  void search(const std::string& name, const std::function<void(const Found&)>& then) const;
  /// For vanilla's lists, whose names count in their exact letter case in offline mode. `then` is
  /// called for each player of `@a`.
  void find(const std::string& name, const std::function<void(const Profile&)>& then) const;

 private:
  const Settings& settings_;
  Loop& control_;
  const Directory& directory_;
  Storage& storage_;
};

/// Returns the UUID of a player whose name is not known.
inline std::string name_or_id(const Profile& player) {
  return player.name.empty() ? player.id.to_string() : player.name;
}

}  // namespace rampart::server
