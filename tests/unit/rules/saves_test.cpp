#include <fstream>

#include "eternaltd/play/saves/save.hpp"
#include "eternaltd/rules/restore.hpp"
#include "eventful.hpp"

using namespace etd;
using namespace etd::test;

namespace {

std::string saved(const Match& match) {
  return encode({.level = "plain", .members = {match.purses.size(), Member{}}, .match = match});
}

Match resumed(const Match& match) {
  Match copy = decode(saved(match)).match;
  RC_ASSERT(!restore(copy, match.level).has_value());
  return copy;
}

Events play_move(Match& match, const Command& command, std::uint32_t ticks) {
  Events events;
  step(match, {&command, 1}, events);
  for (; ticks > 0; --ticks) step(match, {}, events);
  return events;
}

std::optional<Misfit> misfit(const Match& match, const Level& level) {
  Match copy = decode(saved(match)).match;
  return restore(copy, std::make_shared<const Level>(level));
}

std::string fixture(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream{RAMPART_SOURCE_DIR "/tests/unit/rules/" + name}.rdbuf();
  return text.str();
}

/// With a burn and an arrow in flight. Unspoiled, its save opens.
Game in_mid_fight() {
  Game game;
  game.build_post({{napalm}});
  game.face();
  game.run_until<event::EnemyHit>();
  game.run_until<event::ArrowLaunched>();
  REQUIRE_NOTHROW(decode(saved(game.match)));
  return game;
}

}  // namespace

TEST_CASE("A match that is saved at any tick goes on exactly as the uninterrupted one") {
  for_all_scripts([](const Script& script) {
    Match steady = eventful_match(script.size(), difficulties[script.size() % 3]);
    if (script.size() % 2 == 1) play_move(steady, TakeSeat{Seat{1}}, 0);
    Match broken = steady;
    for (const std::uint32_t move : script) {
      const Events expected = play_move(steady, any_command_in(move), move % 32);
      RC_ASSERT(play_move(broken, any_command_in(move), move % 32) == expected);
      if (!is_over(broken)) broken = resumed(broken);
      RC_ASSERT(broken == steady);
    }
  });
}

// The fixture is never written anew: it stands for the saves on operators' disks.
TEST_CASE("A save of format version 1 opens, and plays on") {
  const Save save = decode(fixture("version_1.save"));
  CHECK(save.level == "plain");
  CHECK(save.members == std::vector<Member>{{{1, 2}, "Alice"}, {{3, 4}, "Bob"}});
  CHECK(save.foreseen);
  CHECK_FALSE(save.paused);

  Game game;
  const auto level = game.match.level;
  game.match = save.match;
  REQUIRE_FALSE(restore(game.match, level).has_value());
  CHECK(game.match.wave == 2);
  CHECK(game.match.lives == 19);
  CHECK(gold_of(game.match) == Gold{1000 - 10 - 40 - 160 - 640});
  CHECK(gold_of(game.match, Seat{1}) == Gold{1000 - 40 - 40});
  CHECK(game.tower(post).stats.damage == 8);
  CHECK(game.tower(post).stats.napalm_percent == 10);
  CHECK(game.tower({2, 3}).owner == Seat{1});
  CHECK(game.match.tiles[{9, 3}] == Tile::rubble);
  CHECK(game.match.arrows.size() == 1);
  CHECK(game.enemy().slow_percent == 5);
  CHECK(game.enemy().health == Approx(20 - 8 * 0.9));
  game.run_until<event::WaveCleared>();
  CHECK(game.all<event::EnemyKilled>().size() == 1);
}

// It was written by release 0.1, in the second wave of a solo match that started with 1,000 gold.
TEST_CASE("A save of format version 2 opens, and its towers sell for what they cost") {
  Save save = decode(fixture("version_2.save"));
  CHECK(save.members.size() == 1);
  Game game;
  const auto level = game.match.level;
  game.match = save.match;
  REQUIRE_FALSE(restore(game.match, level).has_value());
  CHECK(gold_of(game.match) == Gold{1000 - 10 - 40 - 160});
  CHECK(game.tower(post).paid + game.tower(post).paid_for_upgrades == Gold{210});
  game.act(TakeSeat{first_seat});
  game.run_until<event::WaveCleared>();
  CHECK(game.match.cleared_wave == 2);
  CHECK(has_defended(game.match, first_seat));
  CHECK(game.act(SellTower{post}) == 120);
}

// It was written by the last release of that format, once three of its wave's five enemies had
// come.
TEST_CASE("A save of format version 3 opens in the middle of a wave's second entry") {
  const Save save = decode(fixture("version_3.save"));
  CHECK(save.members.at(0).owed_score == 1);
  CHECK(save.members.at(1).copy == OwnCopy::returned);
  CHECK(save.edition == 1);
  CHECK(save.predates_teams);
  CHECK_FALSE(save.history.has_value());
  CHECK_FALSE(decode(fixture("version_2.save")).predates_teams);
  const SaveSummary summary = decode_summary(fixture("version_3.summary"));
  CHECK(summary.wave == 2);
  CHECK(summary.difficulty == Difficulty::normal);

  Level level = plain_level();
  level.waves[1] = {{}, {}};
  Game game;
  game.match = save.match;
  REQUIRE_FALSE(restore(game.match, std::make_shared<const Level>(level)).has_value());
  CHECK(gold_of(game.match) == Gold{1000 - 10 - 40 + 3 * 3});
  CHECK(game.tower(post).targeting == Targeting::standard);
  game.run_until<event::WaveCleared>();
  REQUIRE(game.all<event::EnemySpawned>().size() == 2);
  CHECK(game.enemy(3).squad == 1);
  CHECK(game.match.cleared_wave == 2);
}

// Run it by its name when a format that is not yet released gains a field.
TEST_CASE("write the fixture of the current format", "[.]") {
  std::ofstream{RAMPART_SOURCE_DIR "/tests/unit/rules/version_" + std::to_string(save_version) +
                ".save"}
      << encode({.level = "eventful",
                 .members = {{{1, 2}, "Alice"}, {{3, 4}, "Bob"}},
                 .match = in_eventful_fight().match,
                 .edition = 2,
                 .history = History{.fingerprint = 5, .seed = 7, .open_page = "0 3 "}});
}

TEST_CASE("A save of format version 4 opens with its traits, choices and history, and plays on") {
  const Save save = decode(fixture("version_4.save"));
  CHECK(save.edition == 2);
  CHECK(save.history.value().seed == 7);
  CHECK(std::holds_alternative<StartWave>(moves_of(*save.history).at(0).command));
  CHECK(decode_summary(encode_summary(summarize(save, 0))).difficulty == Difficulty::hard);

  Game game;
  game.match = save.match;
  Match& match = game.match;
  REQUIRE_FALSE(restore(match, std::make_shared<const Level>(eventful_level())).has_value());
  CHECK(game.tower({1, 1}).targeting == Targeting::strongest);
  CHECK(recharge_left(match, Ability::overcharge) > Ticks{});
  CHECK(std::ranges::count(match.enemies, 1, &Enemy::phase) > 0);
  CHECK(std::ranges::any_of(match.enemies, [&](const Enemy& enemy) {
    return squad_of(match, enemy).origin == Origin::summoned;
  }));
  CHECK(game.run_until<event::WaveCleared>().earlier_waves == 1);
}

TEST_CASE("A save whose traits, phases, offspring or choices stand for nothing is refused") {
  const Game game = in_eventful_fight();
  REQUIRE_FALSE(misfit(game.match, eventful_level()).has_value());

  for (const auto spoil : std::initializer_list<void (*)(Match&)>{
           [](Match& it) { it.towers[0]->targeting = Targeting{6}; },
           [](Match& it) { it.difficulty = Difficulty{3}; },
           [](Match& it) { it.ready_at[0] = {-1}; },
           [](Match& it) { it.overcharged_until = {INT64_MAX}; },
           [](Match& it) { it.enemies[2].phase = 3; },
           [](Match& it) { it.enemies[0].phase = 1; },
           [](Match& it) { it.squads[2].phases.resize(max_phases + 1); },
           [](Match& it) { it.squads[0].origin = Origin::split; },
           [](Match& it) { it.squads[0].origin = Origin{3}; },
           [](Match& it) { it.squads[0].waiting = 1; },
           [](Match& it) { it.squads[0].wave = -1; },
       }) {
    Match match = game.match;
    spoil(match);
    CHECK_THROWS_AS(decode(saved(match)), UnreadableSave);
  }
  Level without_called_wave = eventful_level();
  without_called_wave.waves[1].resize(1);
  CHECK(misfit(game.match, without_called_wave) == Misfit::waves);
}

TEST_CASE("A match and the moves since give the match as it was at the last move") {
  for_all_scripts([](const Script& script) {
    Match live = eventful_match(script.size(), Difficulty::normal);
    Match stored = live;
    std::vector<Move> moves;
    Events events;
    for (const std::uint32_t move : script) {
      const Command command = any_command_in(move);
      if (!perform(live, command, events).refusal) {
        moves.push_back(decode_move(encode_move({live.now, command})));
        Match replayed = resumed(stored);
        RC_ASSERT(catch_up(replayed, moves));
        RC_ASSERT(replayed == live);
      }
      for (std::uint32_t tick = 0; tick < move % 32; ++tick) {
        const Phase phase = live.phase;
        step(live, {}, events);
        if (is_over(live)) return;
        if (live.phase == phase && moves.size() < 12) continue;
        stored = live;
        moves.clear();
      }
    }
  });
}

TEST_CASE("Moves that no longer play out as they did are made all the same, and lose no match") {
  Level deadly = plain_level();
  deadly.balance.speed = 20;
  deadly.balance.lives = 1;
  Match match = Game{deadly}.match;
  const Move moves[] = {{{0}, StartWave{}}, {{200}, PlaceTower{basic, post}}};
  CHECK_FALSE(catch_up(match, moves));
  CHECK(match.phase == Phase::fighting);
  CHECK(tower_count(match) == 1);
}

TEST_CASE("A move that play cannot make is refused") {
  CHECK_THROWS_AS(decode_move(encode_move({{}, PlaceTower{TowerKind{11}}})), UnreadableSave);
  CHECK_THROWS_AS(decode_move(encode_move({{}, GrantGold{{-1}}})), UnreadableSave);
  CHECK_THROWS_AS(decode_move(encode_move({{}, TakeSeat{Seat{1}}})), UnreadableSave);
  CHECK_THROWS_AS(decode_move(encode_move({{}, UseAbility{Ability{3}}})), UnreadableSave);
  CHECK_THROWS_AS(decode_move(encode_move({{}, SetTargeting{{}, Targeting{6}}})), UnreadableSave);
}

TEST_CASE("A save keeps the score that each builder is owed") {
  Game game;
  game.act(TakeSeat{Seat{1}});
  const std::vector<Member> members{{.name = "Alice", .owed_score = 7}, {.name = "Bob"}};
  CHECK(decode(encode({.members = members, .match = game.match})).members == members);
}

TEST_CASE(
    "After a change of balance, the wave under way keeps its numbers and the next has new ones") {
  Game game;
  game.build_post();
  game.act(StartWave{});
  game.run(5);
  const Gold gold = gold_of(game.match);
  Level harder = plain_level({"S...........E", ".............", ".............", "............."});
  harder.balance = {.starting_gold = {1}, .lives = 1, .base_health = 500, .health_growth = 1};

  game.match = decode(saved(game.match)).match;
  REQUIRE_FALSE(restore(game.match, std::make_shared<const Level>(harder)).has_value());
  CHECK(gold_of(game.match) == gold);
  CHECK(game.match.lives == 20);
  CHECK(game.enemy().health == 100);
  game.run_until<event::WaveCleared>();
  game.face();
  CHECK(game.enemy().health == 500);
}

TEST_CASE("A level that has changed too much is told apart by what no longer fits") {
  Game game{level_with({{}, {}})};
  game.build(basic, {3, 1});
  CHECK(misfit(game.match, plain_level({"S...E", "...#."})) == Misfit::towers);
  CHECK(misfit(game.match, plain_level({"S...E"})) == Misfit::towers);
  CHECK(misfit(game.match, plain_level({"S..#E", "....."})) == Misfit::paths);

  game.act(StartWave{});
  game.run(200);
  CHECK(misfit(game.match, plain_level({"S...E", "....."})) == Misfit::paths);
  CHECK(misfit(game.match, plain_level()) == Misfit::waves);

  game.run_until<event::WaveCleared>();
  Level shorter = plain_level();
  CHECK_FALSE(misfit(game.match, shorter).has_value());
  shorter.waves.resize(1);
  CHECK(misfit(game.match, shorter) == Misfit::waves);
}

TEST_CASE("A save that is cut short or altered anywhere is refused") {
  const std::string text = fixture("version_1.save");
  REQUIRE_NOTHROW(decode(text));
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string altered = text;
    altered[at] = altered[at] == '7' ? '8' : '7';
    CHECK_THROWS_AS(decode(altered), UnreadableSave);
    CHECK_THROWS_AS(decode(text.substr(0, at)), UnreadableSave);
  }
  CHECK_THROWS_AS(decode("EternalTD save 5 anything at all"), NewerSave);
}

TEST_CASE("A save whose ids stand for nothing is refused") {
  Game game = in_mid_fight();

  for (const auto spoil : std::initializer_list<void (*)(Match&)>{
           [](Match& it) { it.towers[0]->owner = Seat{1}; },
           [](Match& it) { it.towers[1]->kind = TowerKind{11}; },
           [](Match& it) { it.towers[0]->target = EnemyId{1}; },
           [](Match& it) { it.towers[0].reset(); },
           [](Match& it) { it.free_tower_ids.push_back({}); },
           [](Match& it) { it.tallies.pop_back(); },
           [](Match& it) { it.placements = 0; },
           [](Match& it) { it.enemies[0].squad = 1; },
           [](Match& it) { it.unspawned = 1; },
           [](Match& it) { it.arrows[0].target = EnemyId{1}; },
           [](Match& it) { it.arrows[0].id = ArrowId{9}; },
           [](Match& it) { it.burns[0].source = TowerId{2}; },
           [](Match& it) { it.purses.clear(); },
       }) {
    Match match = game.match;
    spoil(match);
    CHECK_THROWS_WITH(decode(saved(match)), "its parts contradict each other");
  }
}

TEST_CASE("A save between waves in which something still aims at an enemy is refused") {
  Game game;
  game.build_post({}, 8);
  game.play_wave();
  REQUIRE_NOTHROW(decode(saved(game.match)));

  Match aiming = game.match, burning = game.match;
  aiming.towers[0]->target = EnemyId{0};
  burning.burns.emplace_back();
  CHECK_THROWS_WITH(decode(saved(aiming)), "its parts contradict each other");
  CHECK_THROWS_WITH(decode(saved(burning)), "its parts contradict each other");
}

TEST_CASE("A save in a wave without enemies is refused") {
  Game game;
  game.match.phase = Phase::fighting;
  game.match.wave = 1;
  CHECK_THROWS_WITH(decode(saved(game.match)), "its parts contradict each other");
}

TEST_CASE("A save with a number that play cannot give is refused") {
  Game game = in_mid_fight();

  for (const auto spoil : std::initializer_list<void (*)(Match&)>{
           [](Match& it) { it.towers[0]->paid = {-1}; },
           [](Match& it) { it.towers[0]->level = INT32_MAX; },
           [](Match& it) { it.purses[0].gold = {-1}; },
           [](Match& it) { it.now = {INT64_MAX}; },
           [](Match& it) { it.lives = -1; },
           [](Match& it) { it.speed = 0; },
           [](Match& it) { it.gold_fraction = 100; },
           [](Match& it) { it.tallies[0].kills = INT64_MAX; },
           [](Match& it) { it.squads[0].leak_cost = INT32_MIN; },
           [](Match& it) { it.enemies[0].stride = -1; },
           [](Match& it) { it.enemies[0].way_left = 4; },
           [](Match& it) { it.arrows[0].strike.gold_percent = INT32_MAX; },
           [](Match& it) { it.burns[0].slow_percent = 101; },
       }) {
    Match match = game.match;
    spoil(match);
    CHECK_THROWS_WITH(decode(saved(match)), "a number is out of range");
  }
  game.match.arrows[0].position.x = std::numeric_limits<float>::quiet_NaN();
  CHECK_THROWS_WITH(decode(saved(game.match)), "a number is malformed");
}

TEST_CASE("A match misfits a level that has scenery where an enemy stands") {
  Game game;
  game.face({{3, 1}});
  const auto walled = std::make_shared<const Level>(
      plain_level({"S..........E", "...#........", "............", "............"}));
  Match leaving = game.match;
  CHECK(restore(leaving, walled) == Misfit::paths);
  game.put(0, {3, 1}, 2);
  CHECK_FALSE(restore(game.match, walled).has_value());
}
