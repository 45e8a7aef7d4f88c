#include <set>

#include "plain.hpp"

namespace rampart::refuge {
namespace {

/// A sentry stands on the z axis, and has this yaw to face Alice or to turn its back on her.
constexpr float facing_her = 180, facing_away = 0;

void pace(Plain& plain, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    plain.alice.move_to({at(tick % 2 == 0 ? 0.2 : 0, 0), {}});
    plain.server.tick();
  }
}

}  // namespace

TEST_CASE_METHOD(Plain, "a creature sees in a cone, and shows what it has noticed") {
  std::string expected;
  SECTION("near") {
    sentry("drifter", at(0, 6), facing_her);
    expected = "!";
  }
  SECTION("a glimpse from afar") {
    sentry("drifter", at(0, 14), facing_her);
    expected = "?";
  }
  SECTION("behind its back") {
    sentry("drifter", at(0, 4), facing_away);
  }
  SECTION("behind a wall") {
    world.blocks().fill(block(-3, 0, 3), block(3, 3, 3), Block::stone_bricks);
    sentry("drifter", at(0, 6), facing_her);
  }
  server.tick(25);
  CHECK(signs() == expected);
  CHECK(has_heard(Sound::block_sculk_sensor_clicking) == (expected == "?"));
}

TEST_CASE_METHOD(Plain, "darkness, fog and sneaking hide a player, and a lamp at night does not") {
  bool is_noticed = false;
  SECTION("by day") {
    is_noticed = true;
  }
  SECTION("in the dark") {
    game.night = true;
  }
  SECTION("by a lamp") {
    game.night = is_noticed = true;
    world.set_block(block(1, 0, 0), Block::lantern);
  }
  SECTION("in fog") {
    game.fog = true;
  }
  SECTION("sneaking") {
    alice.press({.sneak = true});
    server.tick();
  }
  sentry("drifter", at(0, 12), facing_her);
  server.tick(25);
  CHECK(signs().empty() != is_noticed);
}

TEST_CASE_METHOD(Plain, "a hound hunts one who sprints, and does not hear one who sneaks") {
  const bool sneaks = GENERATE(true, false);
  const Mob& hound = sentry("hound", at(0, sneaks ? 3 : 13), facing_away);
  alice.press({.sneak = sneaks});
  alice.sprint(!sneaks);
  pace(*this, 25);
  CHECK((hound.target() == nullptr) == sneaks);
}

TEST_CASE_METHOD(Plain, "digging and building are heard") {
  sentry("drifter", at(0, 6), facing_away);
  SECTION("digging") {
    world.emit(BlockBreak{alice.player(), block(0, 0, 1), Block::dirt});
  }
  SECTION("building") {
    world.emit(BlockPlace{alice.player(), block(0, 0, 1), Block::dirt});
  }
  server.tick();
  CHECK(signs() == "?");
}

TEST_CASE_METHOD(Plain, "a creature goes to look at a noise, searches, gives up and goes back") {
  const Mob& drifter = guard("drifter", at(40, 0));
  enemies->hear(at(40, 10), 20);
  REQUIRE(soon(300, [&] { return (drifter.position() - at(40, 10)).length() < 1.5; }));
  CHECK(signs() == "?");
  CHECK(soon(400, [&] { return signs().empty(); }));
  CHECK(soon(900, [&] { return (drifter.position() - at(40, 0)).length() < 9; }));
}

TEST_CASE_METHOD(Plain, "a hunter that has lost its prey searches where it last saw them") {
  const Mob& drifter = guard("drifter", at(0, 7));
  server.tick_until([&] { return signs() == "!"; }, 20);
  put(at(50, 0));
  CHECK(soon(100, [&] { return signs() == "?"; }));
  CHECK(soon(400, [&] { return signs().empty(); }));
  CHECK(drifter.position().x < 10);
}

TEST_CASE_METHOD(Plain, "creatures are few by day and many by night, and appear out of sight") {
  game.is_wild = true;
  game.today = 5;
  alice.player().set_game_mode(GameMode::creative);
  std::set<std::uint32_t> known;
  const auto watch = [&](int ticks) {
    for (; ticks > 0; ticks -= 20) {
      server.tick(20);
      for (const Mob* mob : all()) {
        if (!known.insert(mob->ref().serial).second) continue;
        CHECK((mob->position() - at(0, 0)).length() > 20);
        CHECK(mob->position().z < 0.4 * (mob->position() - at(0, 0)).length());
      }
    }
  };
  watch(1200);
  CHECK(all().size() == 3);
  game.night = true;
  watch(1000);
  CHECK(all().size() == 8);

  game.is_wild = false;
  put(at(60, 60));
  server.tick(22);
  CHECK(all().size() < 8);
  CHECK(enemies->within(at(60, 60), 66).size() == all().size());
}

TEST_CASE_METHOD(Plain, "each region has its own mix, and the first day has only drifters") {
  game.is_wild = game.night = true;
  const auto share_of = [&](EntityType type) {
    double of_type = 0, seen = 0;
    while (seen < 25) {
      server.tick(100);
      for (Mob* mob : all()) {
        of_type += mob->type() == type ? 1 : 0;
        ++seen;
        mob->remove();
      }
    }
    return of_type / seen;
  };
  land.region = Region::marsh;
  CHECK(share_of(EntityType::husk) == 1);
  game.today = 5;
  const double spitters_in_marsh = share_of(EntityType::bogged);
  land.region = Region::farmland;
  CHECK(spitters_in_marsh > share_of(EntityType::bogged) + 0.1);
}

TEST_CASE_METHOD(Plain, "a hunter is slower by day") {
  const auto ticks_to_come = [&] {
    Mob& drifter = guard("drifter", at(0, 10));
    play.hurt(
        drifter,
        {.type = DamageType::magic, .amount = 1, .attacker = play.creature(alice.player()).ref()});
    const Ticks start = world.age();
    server.tick_until([&] { return drifter.position().z < 3; }, 200);
    drifter.remove();
    return static_cast<double>(world.age() - start);
  };
  const double by_day = ticks_to_come();
  game.night = true;
  CHECK(by_day > 1.25 * ticks_to_come());
}

TEST_CASE_METHOD(Plain,
                 "guards appear in the room that they guard, and last while a player is near") {
  wall_in(4, 3, Block::stone_bricks);
  world.blocks().fill(block(-4, 3, -4), block(4, 3, 4), Block::stone_bricks);
  put(at(60, 60));
  CHECK(enemies->summon("drifter", at(0, 0), 4).size() == 4);
  server.tick(100);
  CHECK(enemies->within(at(0, 0), 5).size() == 4);
  CHECK(enemies->summon("hound", at(-30, -30), 100).size() == 56);
  CHECK_THROWS_AS(enemies->summon("dragon", at(0, 0), 1), std::invalid_argument);
  server.tick(22);
  CHECK(all().size() == 4);
}

TEST_CASE("nothing appears in a chunk that is not loaded") {
  Plain plain{"en_us", "/plain endless"};
  const Vec3 far = at(900, 0);
  REQUIRE_FALSE(plain.world.blocks().is_loaded(chunk_containing(block_containing(far))));
  CHECK(plain.enemies->summon("drifter", far, 1).empty());
  plain.game.is_wild = true;
  plain.bestiary.by_day = {};
  plain.enemies->start_raid(far, 1);
  plain.server.tick(600);
  CHECK(plain.all().empty());
  CHECK(plain.enemies->raiders_left() == 5);
  plain.put(far);
  CHECK(plain.soon(400, [&] { return !plain.all().empty(); }));
}

TEST_CASE_METHOD(Plain, "after one ending creatures drop dead, and after the other they wander") {
  game.is_wild = game.night = true;
  Mob& drifter = guard("drifter", at(0, 3));
  enemies->start_raid(at(0, 0), 1);
  const auto temper = GENERATE(Enemies::Temper::gone, Enemies::Temper::peaceful);
  enemies->set_temper(temper);
  play.hurt(
      drifter,
      {.type = DamageType::magic, .amount = 1, .attacker = play.creature(alice.player()).ref()});
  enemies->start_raid(at(0, 0), 1);
  server.tick(300);
  CHECK(all().empty() == (temper == Enemies::Temper::gone));
  CHECK(enemies->raiders_left() == 0);
  CHECK(lost() == 0);
  CHECK(game.loot.empty());
}

}  // namespace rampart::refuge
