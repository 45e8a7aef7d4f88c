#include "runner.hpp"

namespace rampart::testing {
namespace {

using namespace std::chrono_literals;
using enum Runner::Style;

constexpr UtcTime midnight{std::chrono::sys_days{2027y / 1 / 5}};

Files seeded() {
  return {{"plugins/Bunny/config.yml", "seed: 2"}};
}

std::string line_of(int coins) {
  return "1. Alice: " + std::to_string(coins) + " coins";
}

TEST_CASE(
    "the coach stays until a player has passed the opening by themselves, and then for good") {
  TestServer server{RAMPART_MODULES, seeded()};
  {
    Runner alice{server, "Alice"};
    alice.enter();
    alice.start();
    alice.await_sign("Space jumps over a gap");
    server.tick(2000);
    CHECK(alice.sees("Press Space to jump"));
    CHECK(alice.number_after("Time: ") == 56);
    CHECK_FALSE(alice.finish(idle));
    const int cues = alice.cues_answered;
    CHECK(cues >= 10);
    CHECK_FALSE(alice.play(idle));
    CHECK(alice.cues_answered == 2 * cues);
    CHECK(alice.play(careful));
  }
  server.restart();
  Runner alice{server, "Alice"};
  alice.enter();
  CHECK_FALSE(alice.play(idle));
  CHECK(alice.cues_answered == 0);
}

TEST_CASE("a daily run that began before midnight counts for its own day") {
  TestServer server{RAMPART_MODULES};
  server.set_time(midnight - 10s);
  Runner alice{server, "Alice"};
  alice.enter("/bunny daily", "Daily");
  alice.start();
  server.set_time(midnight + 50s);
  REQUIRE(alice.finish(careful));
  const int coins = alice.number_after("Coins collected: ");
  alice.await_sign("Yesterday\n1. Alice " + std::to_string(coins));
  CHECK(alice.ask("/bunny top yesterday", "1. ") == line_of(coins));
  for (const char* list : {"/bunny top daily", "/bunny top", "/bunny top endless"}) {
    alice.ask(list, "None yet");
  }

  // The next run is on the new day's course and list.
  REQUIRE(alice.play(careful));
  const int today = alice.number_after("Coins collected: ");
  CHECK(today != coins);
  alice.await_sign("Today\n1. Alice " + std::to_string(today));
  server.restart();
  const Runner back{server, "Alice"};
  CHECK(back.ask("/bunny top daily", "1. ") == line_of(today));
}

TEST_CASE("an endless run counts however it ends, and is stored as it goes") {
  TestServer server{RAMPART_MODULES, seeded()};
  Runner alice{server, "Alice"};
  const Runner bob{server, "Bob"};
  alice.enter("/bunny endless", "Endless");
  alice.start();
  alice.fly(careful, [&] { return alice.number_after("Distance: ") >= 130; });
  int coins = alice.number_after("Coins: ");
  REQUIRE(coins > 10);
  bob.ask("/bunny top endless", "1. Alice");
  CHECK(alice.ask("/bunny daily", "in a game") == "You are in a game. Leave it first with /hub.");

  SECTION("by a fall") {
    alice.finish(idle);
    coins = alice.number_after("Coins collected: ");
  }
  SECTION("by a command") {
    alice.client.say("/hub");
    alice.await_hub();
  }
  SECTION("by a reload") {
    server.reload();
  }
  SECTION("by a stop of the server") {}
  server.restart();
  const std::string best = Runner{server, "Carol"}.ask("/bunny top endless", "1. Alice: ");
  // A coin may have come in the ticks since the bar was read.
  CHECK((best == line_of(coins) || best == line_of(coins + 1)));
}

TEST_CASE("each coin of an endless record is on the board as soon as it is shown") {
  TestServer server{RAMPART_MODULES, seeded()};
  Runner alice{server, "Alice"};
  alice.enter("/bunny endless", "Endless");
  alice.start();
  int coins = 0;
  alice.fly(careful, [&] {
    const int before = std::exchange(coins, alice.number_after("Coins: "));
    if (coins > before) {
      CHECK(any_contains(server.run("bunny top endless"), line_of(coins)));
    }
    return coins >= 10;
  });
  CHECK(coins >= 10);
}

TEST_CASE("a long endless run shows few entities at a time") {
  TestServer server{RAMPART_MODULES, seeded()};
  Runner alice{server, "Alice"};
  alice.enter("/bunny endless", "Endless");
  alice.start();
  std::size_t most = 0;
  alice.fly(careful, [&] {
    most = std::max(most, alice.client.entities().size());
    return alice.number_after("Distance: ") >= 700;
  });
  CHECK(alice.number_after("Distance: ") >= 700);
  CHECK(most < 50);
}

TEST_CASE("a mode's command works in the game's menu, and a wrong list is named") {
  TestServer server{RAMPART_MODULES};
  const Runner alice{server, "Alice"};
  alice.enter();
  alice.client.say("/bunny daily");
  alice.await_sign("[ Daily ]");
  CHECK(alice.sees("High scores\nToday"));
  CHECK(alice.ask("/bunny top", "Lists:") == "Lists: [Level] [Endless] [Today] [Yesterday]");
  CHECK(
      alice.ask("/bunny top weekly", "weekly") ==
      "'weekly' is not a list of Bunny's. Use one of: level, endless, daily, yesterday, classic.");
}

}  // namespace
}  // namespace rampart::testing
