#pragma once

#include "eternaltd/play/match/catalog.hpp"
#include "eternaltd/play/match/standings.hpp"
#include "eternaltd/play/view/model_source.hpp"

namespace etd {

/// The record that a player wants to watch.
struct WantedRecord {
  SharedLevel level;
  Difficulty difficulty = Difficulty::normal;
  Entrants entrants = Entrants::solo;
  /// It is a place, a player's name or an entry's id, among those that `/etd top` shows the player.
  std::string entry = "1";
};

/// Gives replays their worlds. Any thread may use it, and it must outlive those worlds.
class ReplayLauncher {
 public:
  explicit ReplayLauncher(rampart::Host& host) : host_(host), models_(host) {}

  /// Sends a player in the hub, or in another replay, to the record's replay, or tells them why
  /// not.
  void watch(rampart::Player& viewer, const WantedRecord& wanted);

 private:
  void load(rampart::Player& viewer, const SharedLevel& level, const ScoreList& list,
            const rampart::Score& score);

  rampart::Host& host_;
  ModelSource models_;
};

}  // namespace etd
