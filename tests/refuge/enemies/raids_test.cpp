#include "plain.hpp"

namespace rampart::refuge {
namespace {

struct Base : Plain {
  Base() {
    game.night = game.is_wild = true;
    bestiary.by_night = bestiary.by_day = {};
  }

  /// Kills each raider as it appears, and returns how many there were of each type.
  std::map<EntityType, int> repel() {
    std::map<EntityType, int> types;
    server.tick_until([&] {
      for (Mob* mob : all()) {
        ++types[mob->type()];
        kill(*mob);
      }
      return enemies->raiders_left() == 0;
    });
    return types;
  }
};

}  // namespace

TEST_CASE_METHOD(Base, "raiders break in at the weakest place, whatever side they come from") {
  wall_in(6, 3, Block::stone_bricks);
  const int side = GENERATE(-6, 6);
  world.blocks().fill(block(side, 0, 2), block(side, 2, 2), Block::oak_planks);
  enemies->start_raid(at(0, 0), 1);
  const auto is_cracked = [&](const testing::SeenEntity& each) {
    return block_containing(each.location.position) == block(side, 1, 2) &&
           each.get(meta::displayed_block)->block() == Block::sculk_vein;
  };
  REQUIRE(soon(1200, [&] { return has_heard(Sound::entity_zombie_attack_wooden_door); }));
  CHECK(soon(100, [&] {
    return std::ranges::any_of(alice.entities(EntityType::block_display), is_cracked);
  }));
  REQUIRE(soon(600, [&] { return lost() > 0; }));
  REQUIRE_FALSE(game.destroyed.empty());
  for (const BlockPos broken : game.destroyed) CHECK((broken.x == side && broken.z == 2));
}

TEST_CASE_METHOD(Base, "raiders take an open way, and break a closed door") {
  wall_in(4, 3, Block::stone_bricks);
  const bool is_open = GENERATE(true, false);
  const BlockState door = BlockState{Block::oak_door}.with("open", is_open ? "true" : "false");
  world.set_block(block(0, 0, 4), door.with("half", "lower"));
  world.set_block(block(0, 1, 4), door.with("half", "upper"));
  enemies->start_raid(at(0, 0), 1);
  REQUIRE(soon(1200, [&] { return lost() > 0; }));
  CHECK(game.destroyed ==
        (is_open ? std::vector<BlockPos>{} : std::vector{block(0, 1, 4), block(0, 0, 4)}));
}

TEST_CASE_METHOD(Base, "a hole in the ground or a low pillar is no refuge from a raid") {
  SECTION("a hole") {
    world.blocks().fill(block(-9, -6, -9), block(9, -3, 9), Block::grass_block);
    world.blocks().fill(block(0, -4, 0), block(0, -3, 0), Block::air);
    put(at(0, 0, -4));
    enemies->start_raid(at(0, 0), 1);
    CHECK(soon(1200, [&] { return lost() > 0; }));
  }
  SECTION("a pillar") {
    world.blocks().fill(block(0, 0, 0), block(0, 3, 0), Block::oak_planks);
    put(at(0, 0, 4));
    enemies->start_raid(at(0, 0), 1);
    CHECK(soon(1200, [&] { return world.block_at(block(0, 3, 0)).is_air(); }));
  }
}

TEST_CASE_METHOD(Base, "raiders of every kind cross rough ground and get into a base") {
  game.today = 9;
  game.story = GENERATE(0.0, 0.4, 0.8);
  Random random{7};
  for (int feature = 0; feature < 260; ++feature) {
    const int x = random.between(-50, 46), z = random.between(-50, 46);
    if (std::max(std::abs(x), std::abs(z)) < 11) continue;
    const BlockPos corner = block(x + random.between(0, 4), 0, z + random.between(0, 4));
    if (feature % 3 == 0) {
      world.blocks().fill(block(x, 0, z), block(x, 4, z), Block::oak_log);
    } else if (feature % 20 == 1) {
      world.blocks().fill(block(x, -1, z), corner + BlockPos{.y = -1}, Block::water);
    } else {
      world.blocks().fill(block(x, 0, z), corner,
                          feature % 5 == 0 ? Block::oak_slab : Block::grass_block);
    }
  }
  wall_in(5, 3, Block::oak_planks);
  enemies->start_raid(at(0, 0), 2.5);
  const int total = enemies->raiders_left();
  server.tick_until([&] {
    // Spitters keep their distance once they can see in.
    for (Mob* mob : enemies->within(at(0, 0), 10)) {
      if (mob->can_see(play.creature(alice.player()))) kill(*mob, Harm::blade);
    }
    alice.player().set_health(1000);
    return enemies->raiders_left() == 0;
  });
  CHECK(std::ssize(game.loot) >= total);
}

TEST_CASE_METHOD(Base, "a raid is announced, comes in waves from one side, and counts down") {
  game.today = 11;
  enemies->start_raid(at(0, 0), 2);
  // These are 5 raiders, half as many again for the day, and twice that for the size.
  CHECK(enemies->raiders_left() == 15);
  server.tick_until([&] { return all().size() == 5; }, 400);
  CHECK(alice.screen().titles == std::vector<std::string>{"Raid"});
  CHECK(alice.screen().boss_bars.begin()->second.title.ends_with("15 left"));
  for (const Mob* mob : all()) CHECK((mob->position() - all().front()->position()).length() < 40);
  server.tick(60);
  CHECK(all().size() == 5);

  repel();
  server.tick();
  CHECK(game.loot.size() == 15);
  CHECK(alice.screen().boss_bars.empty());
  CHECK(has_read("You held"));
}

TEST_CASE_METHOD(Base, "a raid grows with the story and with the players") {
  game.story = 1;
  server.join("Bob").player().join(world.link(), [](Player&) {});
  server.tick_until([&] { return world.players().size() == 2; }, 100);
  enemies->start_raid(at(0, 0), 2.5);
  // These are 10 raiders, 40 % more for Bob, and all that times the size.
  CHECK(enemies->raiders_left() == 35);
}

TEST_CASE_METHOD(Base, "leaving and coming back does not cancel a raid") {
  enemies->start_raid(at(0, 0), 1);
  server.tick_until([&] { return !all().empty(); }, 400);
  kill(*all().front());
  reopen();
  CHECK(enemies->raiders_left() == 4);
  server.tick(25);
  CHECK(alice.screen().boss_bars.size() == 1);
  CHECK(repel().at(EntityType::husk) == 4);
}

TEST_CASE_METHOD(Base, "a raid ends by itself if its raiders cannot get in, or cannot appear") {
  SECTION("unbreakable walls") {
    wall_in(3, 3, Block::bedrock);
  }
  SECTION("no place") {
    game.is_wild = false;
  }
  enemies->start_raid(at(0, 0), 0.5);
  CHECK(soon(2000, [&] { return enemies->raiders_left() == 0; }));
  CHECK(lost() == 0);
  CHECK(game.loot.empty());
}

TEST_CASE_METHOD(Base, "at dawn the raiders withdraw") {
  enemies->start_raid(at(0, 0), 1);
  server.tick_until([&] { return !all().empty(); }, 400);
  enemies->end_raid();
  CHECK(enemies->raiders_left() == 0);
  CHECK(soon(200, [&] { return all().empty(); }));
  CHECK(has_read("withdraw"));
  CHECK(game.loot.empty());
}

TEST_CASE_METHOD(Base, "with no player near the target, raiders go for the target") {
  put(at(0, 45));
  enemies->start_raid(at(0, 0), 1);
  CHECK(soon(900, [&] { return enemies->nearest(at(0, 0), 1, false) != nullptr; }));
}

TEST_CASE_METHOD(Base, "after walls have held, climbers come over them") {
  wall_in(4, 6, Block::bedrock);
  enemies->start_raid(at(0, 0), 1);
  server.tick_until([&] { return memory.raid->has_met_walls; }, 900);
  CHECK_FALSE(repel().contains(EntityType::cave_spider));
  server.tick();
  CHECK(has_read("your walls held"));

  enemies->start_raid(at(0, 0), 6);
  REQUIRE(soon(2000, [&] { return lost() > 0; }));
  const Mob* attacker = enemies->nearest(at(0, 0), 3, true);
  REQUIRE(attacker != nullptr);
  CHECK(attacker->type() == EntityType::cave_spider);
  server.tick(20);
  enemies->end_raid();
  CHECK(memory.walls_held == 0);
}

TEST_CASE_METHOD(Base, "raiders find another way round the place where traps killed them") {
  wall_in(8, 3, Block::bedrock);
  for (const int x : {-4, 4}) world.blocks().fill(block(x, 0, -8), block(x, 2, -8), Block::air);
  const int trapped = GENERATE(-4, 4);
  for (int victim = 0; victim < 3; ++victim) kill(guard("drifter", at(trapped, -8)), Harm::trap);
  server.tick();
  CHECK(has_read("seek another way"));

  enemies->start_raid(at(0, 0), 1);
  // They come straight at the trapped gate.
  memory.raid->yaw = trapped < 0 ? 160 : 200;
  bool has_met_trap = false;
  REQUIRE(soon(900, [&] {
    has_met_trap |= !enemies->within(at(trapped, -8), 1).empty();
    return lost() > 0;
  }));
  CHECK_FALSE(has_met_trap);
}

}  // namespace rampart::refuge
