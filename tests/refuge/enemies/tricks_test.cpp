#include "plain.hpp"

namespace rampart::refuge {
namespace {

struct Duel : Plain {
  /// Returns a creature of that stage, which is hunting Alice.
  Mob& face(std::string_view kind, int stage, double distance) {
    game.night = true;
    game.story = 0.4 * (stage - 1);
    Mob& mob = guard(kind, at(0, distance));
    play.hurt(mob, {.type = DamageType::magic,
                    .amount = 0.01F,
                    .attacker = play.creature(alice.player()).ref(),
                    .direct = mob.id()});
    mob.set_velocity({});
    return mob;
  }
  bool hears_soon(Sound sound) {
    return soon(300, [&] { return has_heard(sound); });
  }
};

}  // namespace

TEST_CASE_METHOD(Duel, "a newcomer with a club beats a drifter and keeps most of their health") {
  game.blow = Harm::blunt;
  play.creature(alice.player()).set_base_attribute(Attribute::attack_damage, 4);
  const gameplay::CreatureRef ref = face("drifter", 1, 2).ref();
  int blows = 0;
  for (; game.loot.empty(); ++blows) {
    server.tick(30);
    alice.attack(ref.id);
    server.tick();
    REQUIRE(blows < 3);
  }
  CHECK(lost() <= 6);
  CHECK(game.loot == std::vector<std::string>{"drifter"});
}

TEST_CASE_METHOD(Duel, "each kind hurts at each stage, and never much without a warning") {
  for (const creatures::Kind& kind : bestiary.kinds) {
    for (int stage = 1; stage <= 3; ++stage) {
      CAPTURE(kind.id, stage);
      put(at(0, 0), 180);
      Mob& mob = face(kind.id, stage, 6);
      const auto count_warnings = [&] {
        return std::ranges::count(alice.screen().particles, Particle::dust,
                                  &testing::SeenParticles::particle);
      };
      alice.screen().particles.clear();
      REQUIRE(soon(300, [&] { return count_warnings() > 0; }));
      server.tick(4);
      CHECK(lost() == 0);
      CHECK(soon(300, [&] { return lost() > 0; }));
      mob.remove();
      reopen();
      server.tick(15);
      play.creature(alice.player()).clear_effects();
      alice.player().set_health(1000);
    }
  }
}

TEST_CASE_METHOD(Duel, "the second stage brings a trick that the first has not") {
  const int stage = GENERATE(1, 2);
  bool shows_trick = false;
  SECTION("a grappler slows") {
    face("drifter", stage, 2);
    shows_trick = soon(60, [&] { return has_effect(Effect::slowness); });
  }
  SECTION("a stinger poisons") {
    face("crawler", stage, 2);
    shows_trick = soon(60, [&] { return has_effect(Effect::poison); });
  }
  SECTION("a springer leaps") {
    const Mob& hound = face("hound", stage, 9);
    shows_trick = soon(60, [&] { return hound.position().y > plain_height + 0.8; });
  }
  SECTION("a fouler leaves puddles") {
    face("spitter", stage, 8);
    shows_trick = soon(80, [&] { return alice.player().effect_level(Effect::poison) == 2; });
  }
  SECTION("a marker marks") {
    face("watcher", stage, 8);
    shows_trick = soon(80, [&] { return has_effect(Effect::glowing); });
  }
  SECTION("a mender heals") {
    face("leech", stage, 3);
    Mob& drifter = guard("drifter", at(2, 2));
    drifter.set_health(5);
    shows_trick = soon(60, [&] { return drifter.health() > 5; });
  }
  SECTION("a ram charges") {
    const Mob& breaker = face("breaker", stage, 12);
    shows_trick = soon(80, [&] { return breaker.velocity().length() > 0.2; });
  }
  SECTION("a shade hides") {
    const Mob& stalker = face("stalker", stage, 10);
    shows_trick = soon(30, [&] {
      return stalker.effect_level(Effect::invisibility) > 0 &&
             alice.entities(EntityType::block_display).empty();
    });
  }
  CHECK(shows_trick == (stage == 2));
}

TEST_CASE_METHOD(Duel, "the third stage brings a trick that the second has not") {
  const int stage = GENERATE(2, 3);
  bool shows_trick = false;
  SECTION("a furnace bursts") {
    kill(face("drifter", stage, 2));
    server.tick(20);
    CHECK(lost() == 0);
    shows_trick = soon(30, [&] { return lost() > 0; });
  }
  SECTION("a howler calls") {
    face("hound", stage, 8);
    sentry("drifter", at(12, 0), -90);
    shows_trick = soon(80, [&] { return signs().find('?') != std::string::npos; });
  }
  SECTION("a broodmother leaves young") {
    kill(face("crawler", stage, 5));
    shows_trick = all().size() == 2;
  }
  SECTION("a deluge spits three") {
    face("spitter", stage, 9);
    shows_trick = soon(60, [&] { return alice.entities(EntityType::snowball).size() == 3; });
  }
  SECTION("an overseer fires") {
    face("watcher", stage, 14);
    shows_trick = soon(250, [&] { return has_heard(Sound::entity_warden_sonic_boom); });
  }
  SECTION("a blackout reaches far") {
    face("leech", stage, 7);
    shows_trick =
        soon(80, [&] { return !game.power_cuts.empty() && game.power_cuts.back().second == 10; });
  }
  SECTION("a colossus strikes all round") {
    const Mob& breaker = face("breaker", stage, 3.4);
    shows_trick = soon(60, [&] { return lost() > 0 && breaker.position().z > 3; });
  }
  SECTION("a phantom comes from behind") {
    const Mob& stalker = face("stalker", stage, 10);
    shows_trick = soon(60, [&] { return stalker.position().z < 0; });
  }
  CHECK(shows_trick == (stage == 3));
}

TEST_CASE_METHOD(Duel, "one who steps aside in time is not hit by a charge") {
  face("breaker", 2, 10);
  REQUIRE(hears_soon(Sound::entity_ravager_roar));
  const bool dodges = GENERATE(true, false);
  if (dodges) put(at(3, 0));
  server.tick(55);
  CHECK((lost() == 0) == dodges);
}

TEST_CASE_METHOD(Duel, "a watcher flies, and its call brings the others") {
  const Mob& watcher = face("watcher", 1, 14);
  const Mob& drifter = guard("drifter", at(-11, 0));
  server.tick(30);
  CHECK(drifter.target() == nullptr);
  REQUIRE(hears_soon(Sound::block_sculk_shrieker_shriek));
  CHECK(soon(200, [&] { return drifter.target() != nullptr; }));
  CHECK(watcher.position().y > plain_height + 0.5);
}

TEST_CASE_METHOD(Duel, "a leech comes from afar to a machine, and cuts its power") {
  guard("leech", at(40, 0));
  enemies->hear(at(40, 11), 6);
  CHECK(soon(300, [&] {
    return !game.power_cuts.empty() &&
           (game.power_cuts.back().first - at(40, 11)).length() < game.power_cuts.back().second;
  }));
}

TEST_CASE_METHOD(Duel, "a breaker smashes a wall even outside a raid, and a drifter does not") {
  wall_in(2, 4, Block::glass);
  const std::string kind = GENERATE(as<std::string>{}, "breaker", "drifter");
  face(kind, 1, 5);
  CHECK(soon(250, [&] { return lost() > 0; }) == (kind == "breaker"));
}

TEST_CASE_METHOD(Duel, "a stalker waits while it is watched or its prey is lit, and stabs backs") {
  face("stalker", 1, 8);
  server.tick(100);
  CHECK(lost() == 0);
  world.set_block(block(1, 0, 0), Block::lantern);
  server.tick(10);
  put(at(0, 0), 180);
  server.tick(100);
  CHECK(lost() == 0);
  world.set_block(block(1, 0, 0), {});
  REQUIRE(soon(150, [&] { return lost() > 0; }));
  CHECK(lost() == 7);
}

TEST_CASE_METHOD(Plain, "stalkers come only at night, and leave at dawn") {
  std::erase_if(bestiary.kinds, [](const creatures::Kind& kind) { return kind.id != "stalker"; });
  game.is_wild = true;
  game.today = 5;
  CHECK_FALSE(soon(320, [&] { return !all().empty(); }));
  game.night = true;
  REQUIRE(soon(600, [&] { return !all().empty(); }));
  game.night = false;
  CHECK(soon(200, [&] { return all().empty(); }));
}

}  // namespace rampart::refuge
