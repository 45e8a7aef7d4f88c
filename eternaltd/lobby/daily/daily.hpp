#pragma once

#include "eternaltd/lobby/daily/daily_levels.hpp"
#include "eternaltd/play/game/match_game.hpp"
#include "eternaltd/play/replays/replay_launcher.hpp"

namespace etd {

/// The daily challenge: its levels, its board, its commands and its place in the hub's menu.
class Daily {
 public:
  Daily(rampart::Host& host, Catalog& catalog, MatchLauncher& launcher);

  /// Adds `daily`, with `info`, `top` and `replay`.
  void add_forms(rampart::Command& etd);

 private:
  void play(rampart::Player& player);
  void watch(rampart::Player& viewer, const std::string& entry, std::optional<daily::Day> day);
  void open_menu(rampart::Player& player);

  rampart::Host& host_;
  MatchLauncher& launcher_;
  daily::DailyLevels levels_;
  ReplayLauncher replays_;
  rampart::Handle menu_entry_;
};

}  // namespace etd
