// How far scripted players get. `test_bunny [figures]` prints it as a table.
#include <algorithm>
#include <array>
#include <iostream>

#include "players.hpp"
#include "tests/unit/support/catch.hpp"

namespace bunny {
namespace {

/// These are of 100 seeds. The time and the coins are medians.
struct Figures {
  int wins = 0, bites = 0, coins = 0;
  double seconds = 0;
};

Figures measure(Mode mode, bool is_learner, const auto& player_for) {
  Figures figures;
  std::vector<int> ticks, coins;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Outcome it = play(started(mode, seed, is_learner), player_for(seed));
    figures.wins += it.is_won() ? 1 : 0;
    figures.bites += it.count<Hurt>();
    ticks.push_back(it.ticks);
    coins.push_back(it.state.run.coins);
  }
  std::ranges::sort(ticks);
  std::ranges::sort(coins);
  figures.seconds = static_cast<double>(ticks[50]) / ticks_per_second;
  figures.coins = coins[50];
  return figures;
}

Figures measure(Mode mode, Skill skill) {
  return measure(mode, false, [skill](std::uint64_t seed) { return Pilot{skill, seed}; });
}

TEST_CASE("A player who ignores the enemies loses, and one who heeds them wins") {
  const Mode mode = GENERATE(Mode::level, Mode::daily);
  CHECK(measure(mode, {1, Care::ignores}).wins <= 5);
  CHECK(measure(mode, {1, Care::hops}).wins <= 25);
  CHECK(measure(mode, {.tremor = 1}).wins >= 90);
}

TEST_CASE("An endless run lasts the longer, the better the player") {
  const double heedless = measure(Mode::endless, {2, Care::ignores}).seconds;
  const double good = measure(Mode::endless, {.tremor = 2}).seconds;
  CHECK(good > 2 * heedless);
  CHECK(good > 1.5 * measure(Mode::endless, {.tremor = 4}).seconds);
  CHECK(good < 10 * 60);
}

TEST_CASE("A newcomer who takes a second for each key lasts over half a minute") {
  CHECK(measure(Mode::level, true, [](std::uint64_t) { return SlowReader{}; }).seconds > 30);
}

TEST_CASE("The figures", "[.figures]") {
  constexpr std::array cares{"", ", ignores enemies", ", hops blindly"};
  const auto print = [](const std::string& who, const Figures& it) {
    std::cout << who << ": " << it.wins << " wins, " << it.bites << " bites, " << it.seconds
              << " s, " << it.coins << " coins\n";
  };
  print("idle, without the coach", measure(Mode::level, false, [](std::uint64_t) { return idle; }));
  for (const int reaction : {10, 20}) {
    print("answers cues after " + std::to_string(reaction * 50) + " ms",
          measure(Mode::level, true, [=](std::uint64_t) { return SlowReader{reaction}; }));
  }
  for (const auto& [mode, name] :
       {std::pair{Mode::level, "level"}, {Mode::daily, "daily"}, {Mode::endless, "endless"}}) {
    for (const Skill skill :
         {Skill{1, Care::ignores}, Skill{1, Care::hops}, Skill{1}, Skill{2}, Skill{3}, Skill{4}}) {
      print(name + (", " + std::to_string(skill.tremor * 50)) + " ms off" +
                cares[static_cast<std::size_t>(skill.care)],
            measure(mode, skill));
    }
  }
}

}  // namespace
}  // namespace bunny
