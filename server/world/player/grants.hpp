#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/world/player/standing.hpp"

namespace rampart::server {

/// Nodes in lower case, and whether each is granted or taken away.
using Nodes = std::map<std::string, bool, std::less<>>;

/// A node that begins with this stands for a group.
inline constexpr std::string_view group_prefix = "group.";

/// What one player may do. A value, so a worker reads it without a lock.
struct Grants {
  /// Their own nodes, then those of their groups. The first with something to say decides.
  std::vector<std::shared_ptr<const Nodes>> personal;
  /// As an operator, from 0 to 4. It decides next.
  int level = 0;
  /// The default group and those within it. They decide last.
  std::vector<std::shared_ptr<const Nodes>> common;
  /// The names of their groups, with the heaviest first.
  std::vector<std::string> groups;
  Standing standing;

  bool allow(std::string_view node) const;
  bool operator==(const Grants&) const = default;
};

/// The operator level that holds `node`: vanilla's where it has one, and 0 for what all may do.
int level_for(std::string_view node);

}  // namespace rampart::server
