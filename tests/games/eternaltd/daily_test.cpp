// The daily board, its replays, and the hints of a daily match.
#include "yard.hpp"

namespace rampart::testing {
namespace {

using namespace std::chrono_literals;

// The modifiers of a date never change.
constexpr UtcTime blackout{std::chrono::sys_days{2027y / 1 / 8}};
constexpr UtcTime garrison_and_siege{std::chrono::sys_days{2027y / 1 / 9}};

/// Alice has let the first wave through, and has lives left.
struct AfterOneWave {
  explicit AfterOneWave(const JoinOptions& options = {}) : alice(server, "Alice", options) {
    server.set_time(garrison_and_siege);
    alice.client.say("/etd daily");
    alice.await_game();
    REQUIRE(contains(alice.play_wave(), "cleared"));
    lives = alice.status().lives;
  }

  std::string score() const { return "1. Alice: wave 1, lives " + std::to_string(lives); }

  TestServer server{RAMPART_MODULES};
  const Defender alice;
  int lives = 0;
};

TEST_CASE("one who may cheat is scored with the lives that the last cleared wave left them") {
  AfterOneWave daily{{.is_operator = true}};
  const Defender& alice = daily.alice;
  alice.start_wave();
  daily.server.tick_until([&] { return alice.status().lives < daily.lives; });
  SECTION("when they leave in a wave") {
    alice.client.say("/etd leave");
  }
  SECTION("when they lose") {}
  alice.await_hub();
  CHECK(contains(alice.ask("/etd daily top", "1. Alice"), daily.score()));
}

TEST_CASE_METHOD(AfterOneWave, "a daily score is watched from the board, today and tomorrow") {
  server.set_time(garrison_and_siege + GENERATE(0h, 24h));
  server.restart();
  const Defender bob{server, "Bob"};
  bob.client.say("/etd top daily");
  bob.click_in_chat("[/etd daily top]");
  const std::string watch = bob.click_in_chat("[Watch]", score());
  bob.read("This is the record of Alice on Daily 2027-01-09, up to wave 1.");
  bob.ask("/etd playback speed 64", "Waves cleared: 1. Lives: " + std::to_string(lives) + ".");
  bob.leave();

  server.set_time(garrison_and_siege + 48h);
  bob.ask(watch, "Only today and yesterday have replays");
  bob.ask("/etd daily replay 1 nonsense", "Write the date as 2027-01-11");
  bob.ask("/etd daily replay", "has no record yet");
}

TEST_CASE("no hint recommends a tower that the day forbids") {
  TestServer server{RAMPART_MODULES};
  const bool is_blackout = GENERATE(false, true);
  server.set_time(is_blackout ? blackout : garrison_and_siege);
  const Defender alice{server, "Alice", {.is_operator = true}};
  alice.client.say("/etd daily");
  alice.await_game();
  // Hints are chosen as a builder enters, and wave 8 has a boss.
  alice.ask("/etd setwave 8", "The next wave is");
  const Defender bob{server, "Bob"};
  alice.invite(bob);
  server.tick(1500);
  CHECK(any_contains(bob.screen.chat, "A boss costs more lives"));
  CHECK(any_contains(bob.screen.chat, "Beams are at their best") == !is_blackout);
  CHECK(any_contains(bob.screen.chat, "Arrows soon fall behind") == !is_blackout);
}

}  // namespace
}  // namespace rampart::testing
