#pragma once

#include <string>

#include "eternaltd/play/game/name_list.hpp"
#include "eternaltd/play/game/privacy.hpp"
#include "eternaltd/play/storage/save_lists.hpp"

namespace etd {

/// Brings players into each other's matches, as partners or as spectators. Each function tells the
/// player what came of it. Any thread may use it.
class Multiplayer {
 public:
  Multiplayer(rampart::Host& host, const SaveLists& lists, const NameList& in_hub,
              const NameList& builders)
      : host_(host), lists_(lists), in_hub_(in_hub), builders_(builders) {}

  /// Invites the player called `guest`, on any server, to the builder's match.
  void invite(rampart::Player& builder, const std::string& guest) const;
  /// Takes the guest from the hub into the match of the player called `inviter`.
  void accept(rampart::Player& guest, const std::string& inviter) const;
  void spectate(rampart::Player& spectator, const std::string& builder) const;

  /// The choice holds for this match and all later ones. Forbidding sends the spectators home.
  void allow_spectators(rampart::Player& player, bool allowed);
  bool forbids_spectators(const rampart::Player& player) const {
    return etd::forbids_spectators(host_, player);
  }

  /// Offers the players who are in the hub.
  void open_invite_menu(rampart::Player& builder) const;
  /// Offers the players who are building.
  void open_watch_menu(rampart::Player& player) const;

 private:
  using Action = void (Multiplayer::*)(rampart::Player&, const std::string&) const;

  void pick_player(rampart::Player& player, const NameList& list, const std::string& key,
                   Action act) const;

  rampart::Host& host_;
  const SaveLists& lists_;
  const NameList& in_hub_;
  const NameList& builders_;
};

}  // namespace etd
