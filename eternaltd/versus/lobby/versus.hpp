#pragma once

#include "eternaltd/versus/lobby/ratings.hpp"
#include "eternaltd/versus/play/setting.hpp"

namespace etd::versus {

/// Offers versus: its two queues, the computer, their commands and their buttons in the hub.
class Versus {
 public:
  Versus(rampart::Host& host, const content::Settings& settings, Terms terms = standard_terms());

  void add_forms(rampart::Command& etd);

 private:
  rampart::Minigame game(rampart::Command command, int players_per_side);
  void queue_up(rampart::Player& player, const std::string& game) const;
  /// Offers it to a player who is alone in a waiting room.
  void offer_computer(rampart::Player& player) const;
  void play_computer(rampart::Player& player, Difficulty strength);
  /// Tells a player who lacks the permission of that game.
  bool may_play(rampart::Player& player, const std::string& game) const;
  void open_menu(rampart::Player& player);
  std::vector<rampart::TextArgument> figures_of(const rampart::Player& player) const;

  rampart::Host& host_;
  const rampart::Messages& words_;
  Setting setting_;
  Ratings ratings_;
  rampart::Handles handles_;
};

}  // namespace etd::versus
