#pragma once

#include <map>
#include <string>
#include <vector>

#include "plugins/api/stored.hpp"
#include "server/host/access/permissions.hpp"

namespace rampart::server {

/// The groups that commands have made or added to. Each part of a group has a key of its own in the
/// stored list, so that two servers' changes to one group both stay.
class Ranks {
 public:
  enum class Part : std::uint8_t { prefix, color, weight };

  /// The keys of a group's parts all begin with this, which is the key of the group itself.
  static std::string key_of(const std::string& group) { return group + ' '; }
  static std::string key_of(const std::string& group, Part part);
  /// Its value is `granted` or `withheld`.
  static std::string key_of_node(const std::string& group, const std::string& node);
  static constexpr const char *granted = "+", *withheld = "-";

  explicit Ranks(const StoredValues& stored = {});

  const Permissions::Holders& groups() const { return groups_; }
  /// It is plain for a group that is not known.
  const Badge& badge_of(const std::string& group) const;
  /// What the player may do and how they look, if commands have put them into `memberships`.
  Grants grants_of(const Permissions& file, const Profile& player, int level,
                   std::vector<std::string> memberships) const;
  void sort_heaviest_first(std::vector<std::string>& groups) const;

 private:
  Permissions::Holders groups_;
  std::map<std::string, Badge> badges_;
  Badge plain_;
};

}  // namespace rampart::server
