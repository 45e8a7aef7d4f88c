#include "eternaltd/sim/output.hpp"

#include "meadow.hpp"
#include "tests/unit/support/catch.hpp"

using namespace etd;
using namespace etd::sim;
using namespace etd::test;

namespace {

/// Two waves of 3 enemies, which a Basic Tower kills with one arrow each.
std::shared_ptr<const Level> small_level(const std::vector<std::string>& layout, int lives = 20) {
  return std::make_shared<const Level>(Level{.field = Field::from_layout(layout),
                                             .waves = {Wave{{}}, Wave{{}}},
                                             .base_amount = 3,
                                             .balance = {.starting_gold = {100},
                                                         .lives = lives,
                                                         .base_health = 1,
                                                         .health_growth = 1,
                                                         .speed = 2.5,
                                                         .spawn_interval = {50},
                                                         .bounty = {2},
                                                         .bounty_per_wave = 0,
                                                         .leak_cost = 1}});
}

std::vector<Run> idle_run(int lives, int last_wave) {
  Strategy idle;
  return {{strategy_named("idle"), play(small_level({"S.E"}, lives), idle, 1, last_wave)}};
}

}  // namespace

TEST_CASE("The CSV has gold and leaks for each wave played") {
  // The third enemy spawns in tick 101 and walks 6 blocks in 48 ticks.
  CHECK(as_csv(idle_run(4, 2)) ==
        "strategy,wave,spent,towers,kills,leaks,earned,gold,lives,ticks\n"
        "idle,1,0,0,0,3,0,100,1,149\n"
        "idle,2,0,0,0,1,0,100,0,49\n");
}

TEST_CASE("A table says how far the strategy came") {
  CHECK(as_table(idle_run(20, 1)) ==
        "idle (builds nothing): cleared wave 1 with 17 of 20 lives\n"
        "   wave   spent  towers   kills   leaks  earned    gold   lives   ticks\n"
        "      1       0       0       0       3       0     100      17     149\n");
  CHECK(as_table(idle_run(4, 2)).starts_with("idle (builds nothing): lost in wave 2\n"));
  CHECK(
      as_table(idle_run(20, 9)).starts_with("idle (builds nothing): won, cleared wave 2 with 14"));
}

TEST_CASE("A build order lists each move under the wave that it comes before") {
  using enum Move::Action;
  Replay strategy({{.wave = 1, .moves = {{place, TowerKind::basic, {2, 1}}}},
                   {.wave = 2,
                    .moves = {{upgrade, TowerKind::basic, {2, 1}},
                              {place, TowerKind::barricade, {0, 1}},
                              {sell, TowerKind::barricade, {0, 1}}}}});
  const Report report = play(small_level({"S....E", "......"}), strategy, 1, 2);
  CHECK(as_build_order(report) ==
        "wave,action,tower,column,row\n"
        "1,place,basic,2,1\n"
        "2,upgrade,basic,2,1\n"
        "2,place,barricade,0,1\n"
        "2,sell,barricade,0,1\n");
  CHECK(report.waves.at(0).kills == 3);
  CHECK(report.waves.at(0).gold == Gold{100 - 10 + 3 * 2});
  CHECK(report.waves.at(1).spent == Gold{40 + 3});
  CHECK(report.waves.at(1).earned == Gold{3 + 3 * 2});
}

TEST_CASE("Every strategy plays fields that are cramped, upright or have several starts") {
  using Layout = std::vector<std::string>;
  const Layout layout =
      GENERATE(Layout{"SE"}, Layout{"S....E"}, Layout{".S.", "...", "...", "...", ".E."},
               Layout{"E....S", "..#...", "S....E"});
  const auto level = small_level(layout);
  for (const StrategyInfo& strategy : strategies()) {
    CHECK(play(level, *strategy.make(level->field), 1, 2).match.phase == Phase::won);
  }
}
