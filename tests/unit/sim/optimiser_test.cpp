#include "eternaltd/sim/search/optimiser.hpp"

#include <set>

#include "eternaltd/sim/output.hpp"
#include "eternaltd/sim/plot/plot.hpp"
#include "eternaltd/sim/survey/claims.hpp"
#include "meadow.hpp"
#include "tests/unit/support/catch.hpp"

using namespace etd;
using namespace etd::sim;
using namespace etd::test;
using enum TowerKind;

namespace {

const Search short_search{.level = meadow(), .attempts = 12};

const Optimum& short_optimum() {
  static const Optimum optimum = optimise(short_search);
  return optimum;
}

std::shared_ptr<const Level> tiny_level(double health) {
  return std::make_shared<const Level>(
      Level{.field = Field::from_layout({".......", "S.....E", "......."}),
            .waves = {Wave{{.health_multiplier = health}}},
            .base_amount = 3,
            .balance = {.lives = 1}});
}

/// Takes the health of each level, from one star on.
bool holds(std::string_view key, const std::vector<double>& healths) {
  std::vector<content::LevelFile> levels;
  for (const double health : healths) {
    const int stars = static_cast<int>(levels.size()) + 1;
    levels.push_back(
        {.id = std::to_string(stars), .difficulty = stars, .rules = tiny_level(health)});
  }
  Survey survey{levels, 10, 1};
  return std::ranges::find(claims(), key, &Claim::key)->check(survey, [](double) {}).holds;
}

}  // namespace

TEST_CASE("A search is repeatable, and its seed matters") {
  const auto order_of = [](const Optimum& it) { return as_build_order(it.best.report()); };
  Search search = short_search;
  CHECK(order_of(optimise(search)) == order_of(short_optimum()));
  search.seed = 2;
  CHECK(order_of(optimise(search)) != order_of(short_optimum()));
}

TEST_CASE("The optimiser wins with more health than the greedy strategy can") {
  const Optimum& optimum = short_optimum();
  CHECK(optimum.effort.attempts == 12);
  REQUIRE(optimum.held() > 1.5);
  CHECK(optimum.best.end.level->waves.back().front().health_multiplier ==
        Approx(meadow()->waves.back().front().health_multiplier * optimum.held()));
  CHECK_FALSE(play(optimum.best.end.level, "supports", 1, meadow_waves).match.has_won);
}

TEST_CASE("A health factor comes in over the first third of the waves") {
  const Level level{.field = Field::from_layout({"SE"}),
                    .waves = std::vector<Wave>(6, Wave{{}}),
                    .sudden_death = {Wave{{}}}};
  const Level harder = with_health_factor(level, 5);
  CHECK(harder.waves[0][0].health_multiplier == 2);
  CHECK(harder.waves[1][0].health_multiplier == 5);
  CHECK(harder.sudden_death[0][0].health_multiplier == 5);
  CHECK(with_health_factor(level, 0.5).waves[0][0].health_multiplier == 0.5);
}

TEST_CASE("A search buys only the supports that it may, and stops at a win if that is its goal") {
  const Optimum optimum = optimise({meadow(), Difficulty::easy, {beam, crusher}, Goal::win});
  CHECK(optimum.held() == 1);
  CHECK(optimum.effort.attempts == 1);
  CHECK(optimum.best.end.difficulty == Difficulty::easy);
  std::set<TowerKind> built;
  for (const Round& round : optimum.best.rounds) {
    for (const Move& move : round.report.moves) built.insert(move.tower);
  }
  CHECK(built == std::set{basic, barricade, beam, crusher});
}

TEST_CASE("Supports are chosen by their keys, and none can be both allowed and left out") {
  using Keys = std::vector<std::string>;
  CHECK(supports_named({}, {}).size() == 9);
  CHECK(supports_named({}, Keys{"ice"}).size() == 8);
  CHECK(supports_named(Keys{"beam", "sugar"}, Keys{"ice"}) == std::vector{sugar, beam});
  CHECK_THROWS_WITH(supports_named(Keys{"sugar", "beam"}, Keys{"beam"}),
                    "beam is named by both --only and --without");
}

TEST_CASE("A search of a level that cannot be won holds nothing") {
  const Level level{
      .field = Field::from_layout({"SE"}), .waves = {Wave{{}}}, .balance = {.lives = 1}};
  const auto goal = GENERATE(Goal::health, Goal::win, Goal::waves);
  const Optimum optimum =
      optimise({.level = std::make_shared<const Level>(level), .goal = goal, .attempts = 8});
  CHECK(optimum.held() == 0);
  CHECK(optimum.effort.attempts == 8);
  CHECK(as_svg(optimum, "").ends_with("</svg>\n"));
}

TEST_CASE(
    "A plot has a dot for each Basic Tower and one in its legend, and keeps its title as text") {
  const std::string svg = as_svg(short_optimum(), "a<b&c");
  std::size_t dots = 0;
  for (auto at = svg.find("<circle"); at != svg.npos; at = svg.find("<circle", at + 1)) ++dots;
  CHECK(dots == short_optimum().best.end.reloads.size() + 1);
  CHECK(svg.find(">a&#60;b&#38;c<") != svg.npos);
}

TEST_CASE("A survey tells a claim that holds from one that does not") {
  CHECK(holds("stars", {1, 10}));
  CHECK_FALSE(holds("stars", {10, 1}));
  CHECK_FALSE(holds("stars", {1, 1000}));
  CHECK(holds("sets", {1, 1000}));
  CHECK_FALSE(holds("sets", {1}));
  // A Gold Mine cannot pay in a level of one wave.
  CHECK_FALSE(holds("supports", {1}));
}
