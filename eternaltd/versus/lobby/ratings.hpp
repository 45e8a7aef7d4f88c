#pragma once

#include <list>
#include <map>
#include <set>
#include <span>
#include <string>

#include "eternaltd/versus/rules/elo.hpp"
#include "plugins/api/player_data.hpp"

namespace etd::versus {

/// The board has the name of the game's command, so that the hub shows it.
inline constexpr const char* rating_board = "versus";

struct Standing {
  int rating = starting_rating;
  int wins = 0, losses = 0, draws = 0;
  /// These are the keys of the stored results that are counted above.
  std::set<std::string> counted;
  /// This counts the day's contests against each opponent.
  std::int64_t day = 0;
  std::map<std::string, int> meetings;
};
RAMPART_STORED(Standing, rating, wins, losses, draws, counted, day, meetings)

/// What one contest means for one player.
struct RatedResult {
  rampart::Profile player;
  Result result{};
  int rating_before = 0, points = 0;
};

/// Keeps each player's rating in their data and on the board. A result is first stored under a key
/// of its own, and counted from there exactly once. So it reaches a player who has disconnected,
/// and one that was announced survives a crash. Any thread may use it.
class Ratings {
 public:
  explicit Ratings(rampart::Host& host);
  Ratings(const Ratings&) = delete;
  Ratings& operator=(const Ratings&) = delete;

  Standing of(const rampart::Player& player) const { return data_.get(player); }
  /// Notes a contest, and returns how many the player has had against that opponent today.
  int note_meeting(rampart::Player& player, rampart::Uuid opponent) const;
  /// Stores all of the results or none, and tells each player once they are on disk.
  void settle(std::span<const RatedResult> results) const;
  /// Settles a contest that all of its players have left, as they also do when the server stops. So
  /// it waits for proof that the server runs on: one of them logs in, or a minute passes.
  void settle_unless_stopping(std::vector<RatedResult> results);

 private:
  struct Deserted {
    std::vector<RatedResult> results;
    rampart::Handle timer;
  };

  void settle_deserted_by(rampart::Uuid player);
  /// `on_disk` names the results that the player's stored data is known to include.
  void collect(rampart::Player& player, std::set<std::string> on_disk) const;
  void count(rampart::Player& player, const rampart::StoredValues& results) const;

  rampart::Host& host_;
  rampart::PlayerData<Standing> data_;
  /// Only the executor uses it.
  std::list<Deserted> deserted_;
  rampart::Handle on_login_;
};

}  // namespace etd::versus
