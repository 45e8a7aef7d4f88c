#pragma once

#include <functional>
#include <string>
#include <vector>

#include "plugins/api/answer.hpp"

namespace rampart {

struct Invitation {
  /// The name of a player on any server of the network.
  std::string guest;
  /// What the guest reads. A click on it should run `command`.
  Text message;
  /// The plugin's command that accepts it, such as `/duel accept Ann`. A guest on another server
  /// who runs it within five minutes is brought to this one, and it runs for them here.
  std::string command;
  /// What the inviter reads once it is on its way, if anything.
  Text confirmation{};
};

/// Reaches other players on behalf of one who has named them. To that one, a player who has
/// vanished is not online. Call it on their worker, or for the console on the control thread.
class OnlinePlayers {
 public:
  /// Finds the player called `name` on any server of the network. If there is none, it tells the
  /// seeker so, and the answer is empty.
  virtual void find(Player& seeker, std::string name, Answer<Profile> then) = 0;
  /// Shows the invitation to its guest, unless they ignore the inviter, or tells the inviter why it
  /// cannot. Whom the command lets in is for the plugin to decide.
  virtual void invite(Player& inviter, Invitation invitation) = 0;

  /// As `Host::with_player`, and the seeker is told if it fails. They do find a vanished player who
  /// has invited them.
  virtual void with_player(Sender& seeker, std::string name, std::function<void(Player&)> task) = 0;
  /// Answers with those of `names`, which are of this server's players, that the viewer may see.
  virtual void keep_visible(Player& viewer, std::vector<std::string> names,
                            Answer<std::vector<std::string>> then) = 0;

 protected:
  ~OnlinePlayers() = default;
};

}  // namespace rampart
