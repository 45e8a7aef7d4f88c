#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "server/host/access/access.hpp"
#include "server/host/network/peers.hpp"
#include "server/storage/leases.hpp"
#include "server/storage/player_state.hpp"

namespace rampart::server {

class Directory;

/// Loads the players who log in, each once their last server has let go of them, and holds their
/// lease until they have left the directory. For the control thread alone.
class PlayerLoader {
 public:
  /// `Elsewhere` is no end, and comes at most once: the player has to wait.
  using Progress = std::variant<PlayerState, Access::Objection, Elsewhere>;
  using Listener = std::function<void(const Progress&)>;

  PlayerLoader(const Settings& settings, const Messages& say, Loop& control, Storage& storage,
               Directory& directory, Peers& peers);
  PlayerLoader(const PlayerLoader&) = delete;

  /// Why nobody can be loaded now.
  std::optional<Access::Objection> objection() const;
  /// The player must be in the directory.
  void load(const Profile& player, Listener listener);

 private:
  struct Loading {
    Profile player;
    Listener listener;
    Timer next_try;
    Clock::time_point since = Clock::now();
    bool is_trying = false, tries_again = false, has_waited = false;
  };
  using Answer = std::optional<OrElsewhere<std::optional<PlayerState>>>;

  void try_to_load(Uuid player);
  void follow(Loading& loading, Answer answer);
  void wait(Loading& loading, const Elsewhere& holder);
  void finish(const Loading& loading, const Progress& outcome);
  /// Does nothing unless the player is here and loaded.
  void kick(Uuid player, std::string_view reason);

  const Settings& settings_;
  const Messages& say_;
  Loop& control_;
  Storage& storage_;
  Directory& directory_;
  Peers& peers_;
  std::map<Uuid, std::shared_ptr<Loading>> loading_;
};

}  // namespace rampart::server
