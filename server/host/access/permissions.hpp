#pragma once

#include "protocol/types/gameplay.hpp"
#include "server/world/player/grants.hpp"

namespace rampart::server {

inline constexpr std::string_view permissions_file = "permissions.yml";
/// Everyone is in it.
inline constexpr std::string_view default_group = "default";
/// A login follows groups within groups, on the stack.
inline constexpr std::size_t most_groups = 1000;

/// A star stands only for a whole last part.
bool is_node(std::string_view node);

/// The nodes of groups and players.
class Permissions {
 public:
  struct Holder {
    std::shared_ptr<const Nodes> nodes;
    std::vector<std::string> groups;
  };
  using Holders = std::map<std::string, Holder>;

  /// Throws std::runtime_error, naming the line, for a fault.
  explicit Permissions(const std::string& yaml = {});

  /// What `more_groups` says of a group comes before what the file says of it, and the player's
  /// `memberships` come after the file's.
  Grants grants_of(const Profile& player, int level, const Holders& more_groups = {},
                   const std::vector<std::string>& memberships = {}) const;
  const Holders& groups() const { return groups_; }
  bool is_empty() const { return groups_.empty() && players_.empty(); }
  /// The top keys that mean nothing here, such as those of a Bukkit file of the same name.
  const std::vector<std::string>& unused_keys() const { return unused_keys_; }

 private:
  Holders groups_, players_;
  std::vector<std::string> unused_keys_;
};

}  // namespace rampart::server
