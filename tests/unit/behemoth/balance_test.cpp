#include <iostream>

#include "bout.hpp"
#include "players.hpp"

using namespace behemoth;
using namespace behemoth::test;

namespace {

/// A client draws a mob three ticks late, and 300 ms of latency are six more.
constexpr Reflexes nearby{.lag = 3}, distant{.lag = 9};

struct Results {
  double win_percent = 0;
  /// These two are the means of the fights that were won.
  double seconds = 0, score = 0;
};

Results results_of(const Style& style, int players, int seeds) {
  Results sums;
  int wins = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    const Fight fight = play_out(std::vector(players, style), seed);
    if (fight.yeti.health > 0) continue;
    ++wins;
    sums.seconds += static_cast<double>(fight.won_at) / Ticks::per_second;
    sums.score += fight.score;
  }
  return {100.0 * wins / seeds, sums.seconds / std::max(1, wins), sums.score / std::max(1, wins)};
}

const std::vector<std::pair<std::string, Style>> blind_styles{
    {"standing", standing},
    {"circling", circling},
    {"dodging blindly", dodging_blindly},
    {"hitting and running", hitting_and_running},
    {"fleeing from every warning", fleeing}};

}  // namespace

TEST_CASE("those who do not read the warnings lose, alone or together") {
  const int players = GENERATE(1, 2, 4);
  for (const auto& [name, style] : blind_styles) {
    CAPTURE(name, players);
    CHECK(results_of(style, players, 300 / players).win_percent <= 1);
  }
}

TEST_CASE("those who read the warnings in 200 to 350 ms win, also with 300 ms of latency") {
  const int players = GENERATE(1, 4);
  const Reflexes reflexes = GENERATE(nearby, distant);
  CAPTURE(players, reflexes.lag);
  const Results results = results_of(reading(reflexes), players, 60 / players);
  CHECK(results.win_percent >= 98);
  CHECK(results.seconds > 45);
  CHECK(results.seconds < 150);
}

TEST_CASE("a reader who overlooks one warning in ten still wins most fights") {
  CHECK(results_of(reading({.lag = 3, .overlooked_percent = 10}), 1, 60).win_percent > 60);
}

TEST_CASE("the table of win rates in the manual", "[.table]") {
  auto styles = blind_styles;
  styles.insert(styles.end(),
                {{"reading", reading(nearby)},
                 {"reading, 300 ms of latency", reading(distant)},
                 {"the same, never dodging", reading({.lag = 9, .dodges = false})},
                 {"reading, overlooking 1 in 10", reading({.lag = 3, .overlooked_percent = 10})},
                 {"reading, overlooking 1 in 3", reading({.lag = 3, .overlooked_percent = 33})}});
  for (const auto& [name, style] : styles) {
    std::cout << name;
    for (const int players : {1, 4}) {
      const auto [win_percent, seconds, score] = results_of(style, players, 1000 / players);
      std::cout << " | " << win_percent << "% " << std::lround(seconds) << " s "
                << std::lround(score) << " points";
    }
    std::cout << '\n';
  }
}
