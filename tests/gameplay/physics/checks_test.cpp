#include <cmath>

#include "floor.hpp"
#include "plugins/gameplay/physics/walking.hpp"

namespace rampart::gameplay {
namespace {

using Failures = std::vector<Check>;

struct Checked : Floor {
  Checked() {
    on([this](const CheckFailed& failed) { failures.push_back(failed.check); });
    on([this](const PlayerLanded& landed) {
      longest_fall = std::max(longest_fall, landed.fall_distance);
    });
    on([this](const PlayerAttack& attack) { hits += attack.cancelled ? 0 : 1; });
  }

  Vec3 position() const { return alice.player().location().position; }
  void step_to(Vec3 to, bool on_ground = true) {
    alice.move_to({to, {}}, on_ground);
    server.tick();
  }
  /// Moves by `step` in each tick until a check fails, and returns how many ticks that took.
  int repeat(Vec3 step, bool on_ground, int most = 80) {
    int ticks = 0;
    for (; ticks < most && failures.empty(); ++ticks) step_to(position() + step, on_ground);
    return ticks;
  }
  /// Plays by the rules, with the library's own walker as the client.
  void play(int ticks, const Controls& keys = {}, const Mobility& mobility = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
      walk(body, keys, mobility, world);
      step_to(body.position, body.on_ground);
    }
  }

  Body body{place(0, 0, 0)};
  Failures failures;
  double longest_fall = 0;
  int hits = 0;
};

}  // namespace

TEST_CASE_METHOD(Checked, "a leap across the map is undone, and the hit that follows it is too") {
  testing::FakePlayer& bob = join("Bob", place(0, 0, 20));
  put(alice, place(0, 0, -12));
  alice.move_to({place(0, 0, 19), {}}, true);
  alice.attack(bob.player().id());
  server.tick(2);
  CHECK(failures == Failures{Check::speed, Check::reach});
  CHECK(position() == place(0, 0, -12));
  CHECK(hits == 0);
}

TEST_CASE_METHOD(Checked, "sprinting with jumps passes, and a third more than a sprint does not") {
  play(60, {.forward = 1, .jump = true, .sprint = true});
  CHECK(failures.empty());
  put(alice, place(0, 0, -12));
  CHECK(repeat({.z = 0.38}, true) < 30);
  CHECK(failures == Failures{Check::speed});
}

TEST_CASE_METHOD(Checked, "tiny hops do not earn the speed of jumps") {
  put(alice, place(0, 0, -12));
  for (int tick = 0; tick < 60 && failures.empty(); ++tick) {
    step_to({position().x, place(0, 0, 0).y + (tick % 2) * 0.01, position().z + 0.45},
            tick % 2 == 0);
  }
  CHECK(failures == Failures{Check::speed});
}

TEST_CASE_METHOD(Checked, "one who flies without leave is put down") {
  // A jump is 1.25 blocks high, and one block more is forgiven.
  CHECK(repeat({.y = 0.3}, false) * 0.3 < 2.25);
  CHECK(failures == Failures{Check::flight});
  CHECK(position() == place(0, 0, 0));
}

TEST_CASE_METHOD(Checked, "one who has themselves set back in the air does not stay there") {
  put(alice, place(0, 6, 0));
  step_to(place(4, 6, 0), false);
  CHECK(failures == Failures{Check::speed});
  CHECK(position() == place(0, 0, 0));
}

TEST_CASE_METHOD(Checked, "one who walks on air is caught, whatever they claim") {
  put(alice, place(12, 0, 0));
  CHECK(repeat({.x = 0.2}, GENERATE(true, false)) < 10);
  CHECK(failures == Failures{Check::flight});
}

TEST_CASE_METHOD(Checked, "one who stops in the air is put down, unless their link has stalled") {
  const bool is_stalled = GENERATE(false, true);
  put(alice, body.position = place(0, 5, 0));
  play(3);
  if (is_stalled) alice.set_delay(Ticks{95});
  server.tick(90);
  CHECK(failures == (is_stalled ? Failures{} : Failures{Check::hovering}));
}

TEST_CASE_METHOD(Checked, "a stall adds to the time of hovering only beyond the longest wait") {
  put(alice, body.position = place(0, 5, 0));
  play(3);
  alice.set_delay(Ticks{300});
  server.tick(90);
  CHECK(gameplay.checks().hover_time(alice.player()) < Ticks{10});
  server.tick(60);
  CHECK(gameplay.checks().hover_time(alice.player()) >= Ticks{45});
}

TEST_CASE_METHOD(Checked, "nobody passes through glass, nor climbs it") {
  world.blocks().fill(block(-3, 0, 1), block(3, 5, 1), Block::glass);
  server.tick(4);
  SECTION("in small steps") {
    repeat({.z = 0.01}, true);
    CHECK(failures == Failures{Check::wall});
    CHECK(position().z < place(0, 0, 0.201).z);
  }
  SECTION("by standing on its seams") {
    for (const double y : {0.0, 0.42, 0.75, 1.0, 1.42, 1.75}) {
      if (failures.empty()) step_to(place(0, y, 0.20005), y == 0 || y == 1);
    }
    CHECK(failures == Failures{Check::flight});
  }
  SECTION("down through the floor") {
    step_to(place(0, -1, 0), false);
    CHECK(failures == Failures{Check::wall});
  }
}

TEST_CASE_METHOD(Checked, "twice the moves in the time are caught, but not those of a stall") {
  double turn = 0;
  const auto send = [&](int moves) {
    for (int move = 0; move < moves; ++move) {
      alice.move_to({place(std::sin(turn += 0.1), 0, 0), {}}, true);
    }
    server.tick();
  };
  SECTION("a stall") {
    alice.set_delay(Ticks{60});
    for (int tick = 0; tick < 60; ++tick) send(1);
    alice.set_delay(Ticks{});
    for (int tick = 0; tick < 60; ++tick) send(1);
    CHECK(failures.empty());
  }
  SECTION("time saved up by standing still") {
    server.tick(400);
    for (int tick = 0; tick < 150 && failures.empty(); ++tick) send(2);
    CHECK(failures.at(0) == Check::timer);
  }
}

TEST_CASE_METHOD(Checked, "a fall counts in full, whatever is claimed about the ground") {
  const bool claim = GENERATE(true, false);
  put(alice, body.position = place(0, 12, 0));
  for (int tick = 0; tick < 30; ++tick) {
    walk(body, {}, {}, world);
    step_to(body.position, claim);
  }
  CHECK(failures.empty());
  CHECK(std::abs(longest_fall - 12) < 0.01);
}

TEST_CASE_METHOD(Checked, "a push allows one flight, however late it arrives") {
  alice.set_delay(Ticks{GENERATE(0, 6, 40)});
  play(10, {.forward = 1});
  alice.player().set_velocity(body.velocity = {0.5, 1.2, 1});
  play(80);
  CHECK(failures.empty());
  alice.set_delay({});
  play(50);
  body.velocity = {0.5, 1.2, -1};
  play(2);
  CHECK_FALSE(failures.empty());
}

TEST_CASE_METHOD(Checked, "speed and flight last until the client has heard of their end") {
  Player& player = alice.player();
  alice.set_delay(Ticks{10});
  SECTION("speed") {
    player.add_effect({Effect::speed, 15, 8});
    play(15, {.forward = 1, .sprint = true}, {.speed = 0.26});
    play(25);
    CHECK(failures.empty());
    play(25, {.forward = 1, .yaw = 180, .sprint = true}, {.speed = 0.26});
    CHECK(failures.at(0) == Check::speed);
  }
  SECTION("flight") {
    player.set_flight({.allowed = true, .flying = true});
    for (int tick = 0; tick < 15; ++tick) step_to(body.position = place(0, tick * 0.3, 0), false);
    player.set_flight({});
    play(40);
    CHECK(failures.empty());
    CHECK(position() == place(0, 0, 0));
  }
}

TEST_CASE_METHOD(Checked, "a block counts as it was until the client has heard that it changed") {
  const int delay = GENERATE(0, 20);
  alice.set_delay(Ticks{delay});
  // The client walks on these ticks before it hears, and the server gets them late.
  for (int tick = 0; tick < 18; ++tick) {
    if (tick == 17 || (tick == 0 && delay == 0)) {
      world.blocks().fill(block(-1, -1, -1), block(1, -1, 4), Block::air);
      world.blocks().fill(block(-1, 0, 2), block(1, 1, 2), Block::stone);
    }
    if (failures.empty()) step_to(place(0, 0, tick * 0.2));
  }
  server.tick(25);
  CHECK(failures.empty() == (delay > 0));
}

TEST_CASE_METHOD(Checked, "a game can excuse a player, or overrule a check") {
  SECTION("excused") {
    gameplay.checks().excuse(alice.player(), Ticks{20});
    CHECK(repeat({.y = 0.5}, false) > 20);
    CHECK(failures == Failures{Check::flight});
  }
  SECTION("overruled") {
    on([](CheckFailed& failed) { failed.cancelled = true; });
    step_to(place(0, 0, 20));
    CHECK(position() == place(0, 0, 20));
  }
}

TEST_CASE_METHOD(Checked, "an attack needs reach and sight") {
  testing::FakePlayer& bob = join("Bob", place(0, 0, 3.2));
  const auto strike = [&] {
    server.tick(25);
    alice.attack(bob.player().id());
    server.tick(2);
  };
  strike();
  CHECK(hits == 1);
  world.blocks().fill(block(-2, 0, 1), block(2, 0, 1), Block::glass);
  strike();
  CHECK(hits == 2);
  world.blocks().fill(block(-2, 1, 1), block(2, 2, 1), Block::glass);
  strike();
  put(bob, place(3.8, 0, 0));
  strike();
  CHECK(hits == 2);
  CHECK(failures == Failures{Check::sight, Check::reach});
}

TEST_CASE_METHOD(Checked, "an attack counts where its target was when the attacker saw it") {
  testing::FakePlayer& bob = join("Bob", place(0, 0, 3));
  alice.set_delay(Ticks{6});
  server.tick(60);
  for (int tick = 1; tick <= 40; ++tick) {
    bob.move_to({place(0, 0, 3 + 0.25 * tick), {}}, true);
    if (tick == 3 || tick == 20) alice.attack(bob.player().id());
    server.tick();
  }
  CHECK(hits == 1);
  CHECK(failures == Failures{Check::reach});
}

TEST_CASE_METHOD(Checked, "a click on a block needs reach and sight") {
  world.blocks().fill(block(-2, 0, 2), block(2, 2, 3), Block::stone);
  server.tick(4);
  for (const BlockPos clicked :
       {block(0, 1, 2), block(4, -1, 0), block(0, 1, 3), block(7, -1, 0)}) {
    alice.dig(clicked);
    server.tick(2);
  }
  alice.use_on(block(0, 1, 3), Face::north);
  server.tick(2);
  CHECK(failures == Failures{Check::sight, Check::reach, Check::sight});
}

}  // namespace rampart::gameplay
