#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/load/client.hpp"

namespace bench {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<float, std::milli>;

/// A load holds if every game keeps its pace, and this share of ticks is less late than this.
inline constexpr double punctual_share = 0.99;
inline constexpr Milliseconds too_late{50};

/// What the players of games received during one measurement.
struct Report {
  Clock::time_point end;
  std::size_t games = 0, slow_games = 0, bytes = 0;
  /// Of each tick that was timed.
  std::vector<Milliseconds> lateness;
  /// By kind.
  std::map<std::string_view, std::size_t> packets;

  struct Demand {
    double least_seen, needed;
  };
  /// What the scenario demands of each game, by name.
  std::map<std::string_view, Demand> workload;

  void demand(std::string_view name, double seen, double needed);
};

/// Times something that a game sends every so many ticks. A client cannot know when a tick was due,
/// so the most punctual one counts as on time, and the rest are due at 20 a second from it.
class Pulse {
 public:
  explicit Pulse(int ticks_per_beat) : ticks_per_beat_(ticks_per_beat) {}

  void restart(Clock::time_point now);
  void beat(Clock::time_point arrival);
  /// The game's ticks from the first beat to the last.
  int ticks() const;
  /// Never more than there will prove to be.
  std::size_t late_ticks() const { return late_beats_ * ticks_per_beat_; }
  /// Counts the game, with its pace and lateness.
  void add_to(Report& report) const;

 private:
  Milliseconds offset_of(std::size_t beat, Clock::time_point arrival) const;

  int ticks_per_beat_;
  Clock::time_point start_ = Clock::now();
  std::vector<Milliseconds> offsets_;
  Milliseconds earliest_ = Milliseconds::max();
  std::size_t late_beats_ = 0;
};

}  // namespace bench
