#include "eternaltd/sim/outpost.hpp"

#include "eternaltd/sim/greedy_strategy.hpp"
#include "tests/unit/support/catch.hpp"

using namespace etd;
using namespace etd::sim;
using enum TowerKind;

namespace {

/// Its first wave is of 60 enemies that pay 100 gold each. No tower has all three starts in range.
std::shared_ptr<const Level> caravan_level(double health, Gold gold) {
  std::vector<std::string> layout(11, "............");
  layout[1] = layout[5] = layout[9] = "S..........E";
  const WaveEntry caravan{.amount = 60, .health_multiplier = health, .treasure = true};
  return std::make_shared<const Level>(Level{.field = Field::from_layout(layout),
                                             .waves = {Wave{caravan}, Wave{{}}},
                                             .balance = {.starting_gold = gold, .bounty = {50}}});
}

}  // namespace

TEST_CASE("Outposts of seven Gold Mines meet a caravan at every start") {
  GreedyStrategy strategy{{}, {basic, beam, gold_mine}};
  const WaveReport wave = play(caravan_level(0.01, {3000}), strategy, 1, 1).waves.at(0);
  CHECK(wave.kills == 60);
  CHECK(wave.earned == Gold{60 * 170});
  CHECK(std::ranges::count(wave.moves, gold_mine, &Move::tower) == 14);
}

TEST_CASE("No outpost is built if it would kill nothing, or would have no Gold Mine") {
  CHECK(best_outpost(new_match(caravan_level(1e6, {3000}), 1), true).empty());
  CHECK(best_outpost(new_match(caravan_level(0.01, {300}), 1), true).empty());
}
