#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/world.hpp"

namespace rampart {

using UtcTime = std::chrono::sys_seconds;

enum class ScoreOrder : std::uint8_t { highest_first, lowest_first };

/// How often a list of scores starts anew: at midnight UTC, on Mondays or on the first of the
/// month.
enum class Period : std::uint8_t { all_time, daily, weekly, monthly };

/// See `Host::declare_board`. A later version of the plugin may declare other rules, and the stored
/// scores then rank by those.
struct BoardRules {
  ScoreOrder order = ScoreOrder::highest_first;
  /// The board has a list for each, and every score goes to all of them. The first is its main one.
  std::vector<Period> periods{Period::all_time};

  bool operator==(const BoardRules&) const = default;
};

/// Names one list of a board: `{"wins"}`, or `{"wins", Period::weekly}`.
struct BoardList {
  std::string board;
  /// Nothing stands for the board's main period.
  std::optional<Period> period;
  /// Asks for the period that ended last, such as yesterday. Older ones are not kept.
  bool previous = false;
};

struct Score {
  Uuid player;
  std::string player_name;
  std::int64_t value = 0;

  bool operator==(const Score&) const = default;
};

/// See `Host::change_score`. The player need not be online.
struct ScoreChange {
  enum class Kind : std::uint8_t {
    /// The value counts if it is better than the player's score, or their first.
    best,
    set,
    /// A player starts at 0, and a sum stops at the limits of `std::int64_t`.
    add,
  };

  Kind kind = Kind::best;
  Score score;
  /// Picks the day, week and month, for a game that began before midnight. Nothing stands for now.
  std::optional<UtcTime> earned;
};

/// Where one player stands in a list.
struct Rank {
  /// The best has 1. Both are 0 for a player who is not in the list.
  std::int64_t place = 0, value = 0;
  /// This is how many players the list shows.
  std::int64_t players = 0;

  bool operator==(const Rank&) const = default;
};

/// The best scores of one list, held in memory so that no tick waits for the database. The server
/// keeps it fresh; see `Host::leaderboard`. Any thread may use it.
class Leaderboard {
 public:
  static constexpr int places = 10;

  /// The best first, one for each player. Empty until the database has answered.
  std::vector<Score> top() const;
  /// Rises with each change, and takes no lock to read.
  unsigned revision() const { return revision_; }
  /// Calls `show` now, and in the world's next tick after each change. The handle must not outlive
  /// the leaderboard.
  Handle watch(World& world, std::function<void(const std::vector<Score>&)> show) const;

  void replace(std::vector<Score> top);

 private:
  mutable std::mutex mutex_;
  std::vector<Score> top_;
  std::atomic<unsigned> revision_ = 0;
};

}  // namespace rampart
