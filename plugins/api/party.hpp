#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "plugins/api/player.hpp"

namespace rampart {

/// A party is about to follow its leader into this world. It is raised soon after the leader has
/// entered, and for a member's `/party follow`. If it is cancelled, the members stay where they
/// are.
///
/// A world may be private, so nobody follows into one that is not of `Host::add_game` unless its
/// game sets `bring`, for example to a function that calls `Player::join`. A member comes unasked
/// only from the hub, or while they are `set_watching`.
struct PartyFollows {
  Player& leader;
  /// Those who are online and not here. Any of them may be too busy to come.
  std::vector<Profile> members;
  /// The map of this world.
  std::shared_ptr<Map> map;
  /// A member who lacks it stays behind. For a game of `Host::add_game` it is that game's.
  std::string permission;
  /// Runs in the hub for each member who comes; while it is empty, nobody does. For a game of
  /// `Host::add_game` it runs that game's command. A game may put a function of its own here.
  std::function<void(Player&)> bring;
  bool cancelled = false;
};

}  // namespace rampart
