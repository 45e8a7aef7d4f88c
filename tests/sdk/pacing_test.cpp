#include <algorithm>

#include "support.hpp"

namespace rampart::testing {
namespace {

TEST_CASE("of a burst of lines 8 are said at once and then 2 a tick, all in their order") {
  TestServer server{RAMPART_MODULES};
  FakePlayer& alice = server.join("Alice");
  server.tick(4);
  Lines& chat = alice.screen().chat;
  chat.clear();
  Lines said;
  for (int line = 0; line < 20; ++line) {
    alice.say(std::to_string(line));
    said.push_back("<Alice> " + std::to_string(line));
  }
  for (std::size_t due = 8; due <= said.size(); due += 2) {
    server.tick();
    CHECK(chat.size() == due);
  }
  CHECK(chat == said);
}

TEST_CASE("of plain packets a tick takes 512, and then 128") {
  TestServer server{RAMPART_MODULES};
  FakePlayer& alice = server.join("Alice");
  server.tick(4);
  const Location start = alice.player().location();
  for (int step = 1; step <= 1000; ++step) alice.move_to({start.position + Vec3{.y = step / 64.0}});
  const auto steps_taken = [&] {
    server.tick();
    return 64 * (alice.player().location().position - start.position).y;
  };
  CHECK(steps_taken() == 512);
  CHECK(steps_taken() == 512 + 128);
}

TEST_CASE("a burst of clicks waits its turn, loses none, and delays no other player") {
  TestServer server{RAMPART_MODULES};
  FakePlayer& alice = play_sample(server, "Alice");
  FakePlayer& bob = play_sample(server, "Bob");
  const EntityId pig = alice.entities(EntityType::pig).at(0).id;
  const auto swings = [](FakePlayer& player) {
    return std::ranges::count(player.screen().chat, "swing");
  };
  for (int click = 0; click < 100; ++click) alice.left_click(pig);
  bob.left_click();
  server.tick();
  CHECK(swings(alice) <= 8);
  CHECK(swings(bob) == 1);
  server.tick(50);
  CHECK(swings(alice) == 100);
}

}  // namespace
}  // namespace rampart::testing
