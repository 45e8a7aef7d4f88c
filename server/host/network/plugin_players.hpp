#pragma once

#include "plugins/api/online_players.hpp"
#include "server/host/network/invitations.hpp"
#include "server/host/state/executor.hpp"

namespace rampart::server {

/// The players who are online, as one run of a plugin reaches them. Its tasks run on the
/// plugin's executor, and so never after the plugin has gone.
class PluginPlayers final : public OnlinePlayers {
 public:
  PluginPlayers(Executor executor, const Messages& say, Directory& directory,
                Invitations& invitations)
      : executor_(std::move(executor)),
        say_(say),
        directory_(directory),
        invitations_(invitations) {}
  virtual ~PluginPlayers() = default;

  void find(Player& seeker, std::string name, Answer<Profile> then) override;
  void invite(Player& inviter, Invitation invitation) override;
  void with_player(Sender& seeker, std::string name, std::function<void(Player&)> task) override;
  void keep_visible(Player& viewer, std::vector<std::string> names,
                    Answer<std::vector<std::string>> then) override;

 private:
  /// Tells the seeker if it returns nothing.
  std::optional<Profile> seek(Uuid seeker, const std::string& name) const;

  Executor executor_;
  const Messages& say_;
  Directory& directory_;
  Invitations& invitations_;
};

}  // namespace rampart::server
