#include <tuple>

#include "game.hpp"

using namespace etd;
using namespace etd::test;

namespace {

/// A field with room for 120 towers off the lane.
Game roomy_game() {
  std::vector<std::string> layout(14, "..........");
  layout[0] = "S........E";
  return Game(plain_level(layout));
}

Cell nth_cell(int n) {
  return {n % 10, 1 + n / 10};
}

void fill_to(Game& game, int towers) {
  while (tower_count(game.match) < towers) game.build(barricade, nth_cell(tower_count(game.match)));
}

TowerStats stats_with(const std::vector<Neighbour>& supports, int level = 1) {
  return Game().build_post(supports, level);
}

}  // namespace

TEST_CASE("Each tower has the cost, item, body and element of the reference") {
  using enum Element;
  using Row = std::tuple<TowerKind, std::string, int, std::string, std::string, Element>;
  const std::vector<Row> rows{{basic, "Basic Tower", 10, "arrow", "skeleton", unattuned},
                              {barricade, "Barricade", 3, "oak_fence", "iron_golem", unattuned},
                              {sugar, "Sugar Tower", 20, "sugar", "sheep", air},
                              {spyglass, "Spyglass Tower", 20, "spyglass", "phantom", unattuned},
                              {beam, "Beam Generator", 40, "beacon", "guardian", air},
                              {explosion, "Explosion Factory", 40, "tnt", "creeper", earth},
                              {ice, "Ice Box", 40, "snowball", "polar_bear", water},
                              {crusher, "Armor Crusher", 40, "shield", "piglin_brute", earth},
                              {obsidian, "Obsidian Quarry", 20, "obsidian", "enderman", earth},
                              {gold_mine, "Gold Mine", 100, "gold_ore", "villager", unattuned},
                              {napalm, "Napalm Dispenser", 40, "blaze_powder", "blaze", fire}};
  REQUIRE(rows.size() == tower_table.size());
  for (const auto& [kind, name, cost, item, body, element] : rows) {
    Game game;
    CHECK(game.act(PlaceTower{kind, post}) == -cost);
    CHECK(game.tower(post).stats.element == element);
    CHECK(facts_of(kind).kind == kind);
    CHECK(std::string(facts_of(kind).name) == name);
    CHECK(std::string(facts_of(kind).item) == item);
    CHECK(std::string(facts_of(kind).body) == body);
  }
}

TEST_CASE("From 15 towers on, a placement costs 1.2 more for each ten, truncated") {
  Game game = roomy_game();
  const std::vector<std::pair<int, int>> table{{0, 0},  {14, 0}, {15, 1}, {19, 1},  {20, 2},
                                               {29, 2}, {30, 3}, {40, 4}, {49, 4},  {50, 6},
                                               {60, 7}, {70, 8}, {79, 8}, {100, 12}};
  for (const auto& [towers, extra] : table) {
    fill_to(game, towers);
    CHECK(game.act(PlaceTower{basic, nth_cell(towers)}) == -(10 + extra));
  }
}

TEST_CASE("The surcharge is announced by a placement made at a multiple of 15 towers") {
  Game game = roomy_game();
  fill_to(game, 15);
  CHECK(game.all<event::SurchargeAnnounced>().empty());
  CHECK(game.attempt(PlaceTower{basic, {0, 0}}) == Refusal::on_start);
  CHECK(game.all<event::SurchargeAnnounced>().empty());
  fill_to(game, 61);
  std::vector<std::pair<int, std::int64_t>> told;
  for (const auto& one : game.all<event::SurchargeAnnounced>()) {
    told.emplace_back(one.towers, one.surcharge.amount);
  }
  CHECK(told == decltype(told){{15, 1}, {30, 3}, {45, 4}, {60, 7}});
}

TEST_CASE("An upgrade costs four times the stored cost, with no surcharge") {
  Game game = roomy_game();
  fill_to(game, 20);
  game.build(basic, nth_cell(20));
  for (const int price : {40, 160, 640}) CHECK(game.act(UpgradeTower{nth_cell(20)}) == -price);
}

TEST_CASE("A Barricade cannot be upgraded and gives no bonus") {
  Game game;
  CHECK(game.build_post({{barricade}}) == stats_with({}));
  CHECK(game.attempt(UpgradeTower{post + eight_ways[0]}) == Refusal::not_upgradable);
}

TEST_CASE("Upgrading and selling need a tower on the cell") {
  Game game;
  for (const Cell cell : {post, Cell{-1, 0}, Cell{500, 500}}) {
    CHECK(game.attempt(UpgradeTower{cell}) == Refusal::no_tower);
    CHECK(game.attempt(SellTower{cell}) == Refusal::no_tower);
  }
}

TEST_CASE("After five seconds a sale brings 75% of the current cost, truncated") {
  const auto [level, value] = GENERATE(std::pair{1, 7}, std::pair{2, 30}, std::pair{3, 120});
  Game game;
  game.build(basic, post, level);
  game.run(100);
  CHECK(game.act(SellTower{post}) == value);
  CHECK(tower_count(game.match) == 0);
}

TEST_CASE("A sale counts the surcharge from before the removal") {
  Game game = roomy_game();
  game.build(basic, nth_cell(0));
  fill_to(game, 20);
  game.run(100);
  CHECK(game.act(SellTower{nth_cell(0)}) == 9);
}

TEST_CASE("Within five seconds a sale returns what the placement cost, even after an upgrade") {
  Game game = roomy_game();
  fill_to(game, 20);
  game.run(500);
  game.build(basic, nth_cell(20), 2);
  game.run(99);
  CHECK(game.act(SellTower{nth_cell(20)}) == 12);
}

TEST_CASE("Building and upgrading need the gold, and tell the price when it is short") {
  const bool cheating = GENERATE(false, true);
  Game game;
  if (cheating) game.act(ToggleCheat{});
  game.match.purses[0].gold = {9};
  CHECK(game.attempt(PlaceTower{basic, post}) == Refusal::not_enough_gold);
  CHECK(judge(game.match, PlaceTower{basic, post}).price == Gold{10});
  game.match.purses[0].gold = {10};
  game.build(basic, post);
  game.match.purses[0].gold = {39};
  CHECK(game.attempt(UpgradeTower{post}) == Refusal::not_enough_gold);
  CHECK(judge(game.match, UpgradeTower{post}).price == Gold{40});
}

TEST_CASE("Cheat mode takes no gold, so its early refund is zero") {
  Game game;
  game.act(ToggleCheat{});
  CHECK(game.act(PlaceTower{basic, post}) == 0);
  CHECK(game.act(UpgradeTower{post}) == 0);
  CHECK(game.act(SellTower{post}) == 0);
  game.act(ToggleCheat{});
  CHECK(game.act(PlaceTower{basic, post}) == -10);
}

TEST_CASE("A match that used cheat mode or jumped to a wave sets no record") {
  Game game;
  CHECK(game.match.ranked);
  SECTION("cheat mode, though it is off again") {
    game.act(ToggleCheat{});
    game.act(ToggleCheat{});
  }
  SECTION("a jump") {
    game.act(SetWave{1});
  }
  CHECK_FALSE(game.match.ranked);
}

TEST_CASE("A Basic Tower deals 1 damage within 10 blocks every 2 seconds") {
  CHECK(stats_with({}) == TowerStats{.damage = 1, .interval = {40}, .range = 10});
}

TEST_CASE("Each upgrade doubles the damage, past level 6 too") {
  CHECK(stats_with({}, 2).damage == 2);
  CHECK(stats_with({}, 6).damage == 32);
  CHECK(stats_with({}, 9).damage == 256);
}

TEST_CASE("Gear goes from leather at level 2 to netherite at level 6 and above") {
  using enum Gear;
  for (int level = 1;
       const Gear gear : {none, leather, iron, gold, diamond, netherite, netherite}) {
    CHECK(gear_at(level++) == gear);
  }
}

TEST_CASE("Gold and damage saturate") {
  Game game(level_with({{.treasure = true}}));
  game.match.purses[0].gold = max_gold;
  game.act(ToggleCheat{});
  const TowerStats stats = game.build_post({{gold_mine, 50}}, 1100);
  CHECK(stats.damage == max_damage);
  CHECK(upgrade_price(game.tower(post)) == max_gold);
  game.face();
  game.run_until<event::EnemyKilled>();
  CHECK(gold_of(game.match) == max_gold);
  game.run(100);
  game.match.purses[0].gold = {};
  CHECK(game.act(SellTower{post}) == 6'917'529'027'641'081'855);  // (2^63 - 1) × 3 / 4
}

TEST_CASE("A support acts on the eight cells round it and no others") {
  for (int column = 1; column <= 5; ++column) {
    for (int row = 0; row <= 3; ++row) {
      if (Cell{column, row} == post) continue;
      Game game;
      game.build(basic, post);
      game.build(sugar, {column, row});
      const bool adjacent = column >= 2 && column <= 4 && row >= 1;
      CHECK(game.tower(post).stats.sugar_percent == (adjacent ? 10 : 0));
    }
  }
}

TEST_CASE("Placing, upgrading and selling a support recalculate its neighbours at once") {
  Game game;
  game.build_post({{ice}});
  CHECK(game.tower(post).stats.slow_percent == 5);
  game.act(UpgradeTower{post + eight_ways[0]});
  CHECK(game.tower(post).stats.slow_percent == 10);
  game.act(SellTower{post + eight_ways[0]});
  CHECK(game.tower(post).stats.slow_percent == 0);
  CHECK(game.all<event::StatsChanged>().size() == 3);
}

TEST_CASE("Sugar adds 10% attack speed a level, and the interval is rounded down") {
  CHECK(stats_with({{sugar}}).interval == Ticks{36});
  CHECK(stats_with({{sugar, 4}, {sugar, 2}}).sugar_percent == 60);
  CHECK(stats_with({{sugar, 4}, {sugar, 2}}).interval == Ticks{25});
  CHECK(stats_with({{sugar}, {beam}}).interval == Ticks{4});
}

TEST_CASE("The interval never falls below 1 tick") {
  CHECK(stats_with({{beam}, {sugar, 15}, {sugar, 15}, {sugar, 15}}).interval == Ticks{1});
}

TEST_CASE("A spyglass adds 1.5 blocks of range a level") {
  CHECK(stats_with({{spyglass}}).range == 11.5F);
  CHECK(stats_with({{spyglass, 2}, {spyglass}}).range_bonus == 4.5F);
}

TEST_CASE("Each beam generator after the first takes 3 ticks off the 3 seconds of warm-up") {
  CHECK(beam_charge_time(stats_with({{beam}})) == Ticks{60});
  CHECK(beam_charge_time(stats_with({{beam, 2}})) == Ticks{57});
  CHECK(beam_charge_time(stats_with({{beam, 2}, {beam, 3}})) == Ticks{48});
  CHECK(beam_charge_time(stats_with({{beam, 15}, {beam, 15}})) == Ticks{0});
}

TEST_CASE("Charged beam damage is three times the tower's, and a quarter of that with explosions") {
  CHECK(charged_beam_damage(stats_with({{beam}, {obsidian}}, 3)) == 12);
  CHECK(charged_beam_damage(stats_with({{beam}, {explosion}}, 3)) == 3);
}

TEST_CASE("An explosion factory gives a radius of 2 blocks, and 0.5 more an upgrade") {
  CHECK(stats_with({{explosion}}).explosion_radius == 2);
  CHECK(stats_with({{explosion, 2}}).explosion_radius == 2.5F);
  CHECK(stats_with({{explosion}, {explosion}}).explosion_radius == 4);
  CHECK(explosion_damage(stats_with({{explosion}}, 4)) == 2);
}

TEST_CASE("An ice box slows by 5% a level, up to 90%") {
  CHECK(stats_with({{ice}}).slow_percent == 5);
  CHECK(stats_with({{ice, 3}}).slow_percent == 15);
  CHECK(stats_with({{ice, 10}, {ice, 10}}).slow_percent == 90);
}

TEST_CASE("A crusher takes 20% from armor, and 10% more an upgrade, up to 100%") {
  CHECK(stats_with({{crusher}}).crusher_percent == 20);
  CHECK(stats_with({{crusher, 2}}).crusher_percent == 30);
  CHECK(stats_with({{crusher, 5}, {crusher, 5}}).crusher_percent == 100);
  CHECK(crusher_damage(stats_with({{crusher}}, 3)) == Approx(0.8));
}

TEST_CASE("An obsidian quarry gives 5% critical chance a level, up to 100%") {
  CHECK(stats_with({{obsidian}}).critical_percent == 5);
  CHECK(stats_with({{obsidian, 2}}).critical_percent == 10);
  CHECK(stats_with({{obsidian, 11}, {obsidian, 11}}).critical_percent == 100);
}

TEST_CASE("A gold mine gives 10% more gold a level, with no cap") {
  CHECK(stats_with({{gold_mine}}).gold_percent == 10);
  CHECK(stats_with({{gold_mine, 6}, {gold_mine, 6}}).gold_percent == 120);
}

TEST_CASE("A napalm dispenser turns 10% of the damage to fire a level, up to 100%") {
  CHECK(stats_with({{napalm}}).napalm_percent == 10);
  CHECK(stats_with({{napalm, 2}}).napalm_percent == 20);
  CHECK(stats_with({{napalm, 6}, {napalm, 6}}).napalm_percent == 100);
}

TEST_CASE("A Basic Tower takes the element with the most support levels beside it") {
  CHECK(stats_with({{ice}, {napalm, 2}}).element == Element::fire);
  CHECK(stats_with({{ice, 2}, {crusher}, {obsidian}, {explosion}}).element == Element::earth);
  CHECK(stats_with({{spyglass, 5}, {gold_mine, 5}, {sugar}}).element == Element::air);
}

TEST_CASE("A tie of elements goes to the support that was placed first") {
  Game game;
  game.build(napalm, {4, 3});
  game.build_post({{ice}});
  CHECK(game.tower(post).stats.element == Element::fire);
  game.act(SellTower{{4, 3}});
  game.build(napalm, {4, 3});
  CHECK(game.tower(post).stats.element == Element::water);
}

TEST_CASE("Selling the last elemental support leaves the Basic Tower unattuned") {
  Game game;
  game.build_post({{ice}, {spyglass}});
  game.act(SellTower{post + eight_ways[0]});
  CHECK(game.tower(post).stats.element == Element::unattuned);
}
