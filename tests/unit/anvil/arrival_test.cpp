#include "server/maps/arrival/find_build.hpp"
#include "server/maps/arrival/safe_ground.hpp"
#include "server/maps/world_template.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test::arrival {
namespace {

using server::nearest_safe_ground;

/// Players stand on it at y=65.
Blueprint platform(BlockState floor = Block::stone) {
  Blueprint blueprint;
  blueprint.fill({-10, 64, -10}, {10, 64, 10}, floor);
  return blueprint;
}

bool arrives(const Blueprint& blueprint, Vec3 wanted, Vec3 expected) {
  const Vec3 found = nearest_safe_ground(blueprint, wanted).value();
  UNSCOPED_INFO("arrived at " << found.x << " " << found.y << " " << found.z);
  return found == expected;
}

TEST_CASE("a safe spawn stays exactly where it is, unless the body would be in a wall") {
  Blueprint blueprint = platform();
  CHECK(arrives(blueprint, {2.1, 65, 3}, {2.1, 65, 3}));
  blueprint.set({1, 66, 3}, Block::stone);
  CHECK(arrives(blueprint, {2.1, 65, 3}, {2.5, 65, 3.5}));
}

TEST_CASE("a spawn above, below, within or beside the build comes to its floor") {
  for (const double y : {1.0, -500.0, 64.0, 70.0, 5000.0}) {
    CHECK(arrives(platform(), {0.5, y, 0.5}, {0.5, 65, 0.5}));
  }
  CHECK(arrives(platform(), {900.5, 0, 3.5}, {10.5, 65, 3.5}));
  const server::WorldTemplate map{platform(), 256};
  CHECK(nearest_safe_ground(map, {0.5, 1, 0.5}) == Vec3{0.5, 65, 0.5});
}

TEST_CASE("a spawn in the rock comes to the surface, and not to a nearer cave") {
  Blueprint blueprint;
  blueprint.fill({-10, 50, -10}, {10, 71, 10}, Block::stone);
  blueprint.fill({-2, 58, -2}, {1, 60, 1}, Block::air);
  CHECK(arrives(blueprint, {0.5, 64, 0.5}, {0.5, 72, 0.5}));
}

TEST_CASE("feet rest on a slab, a carpet, a path or snow") {
  CHECK(arrives(platform(Block::oak_slab), {0.5, 65, 0.5}, {0.5, 64.5, 0.5}));
  CHECK(arrives(platform(Block::oak_slab), {0.5, 64.5, 0.5}, {0.5, 64.5, 0.5}));
  CHECK(arrives(platform(Block::dirt_path), {0.5, 65, 0.5}, {0.5, 64.9375, 0.5}));
  Blueprint blueprint = platform();
  blueprint.set({0, 65, 0}, Block::red_carpet);
  blueprint.set({1, 65, 0}, Block::snow);
  CHECK(arrives(blueprint, {0.5, 65, 0.5}, {0.5, 65.0625, 0.5}));
  CHECK(arrives(blueprint, {1.5, 65, 0.5}, {1.5, 65, 0.5}));
}

TEST_CASE("nobody arrives in or on what harms, or cannot be stood on") {
  const Block block =
      GENERATE(Block::lava, Block::water, Block::fire, Block::soul_fire, Block::magma_block,
               Block::campfire, Block::cactus, Block::powder_snow, Block::sweet_berry_bush,
               Block::oak_fence, Block::flower_pot, Block::cauldron, Block::nether_portal);
  const int y = GENERATE(64, 65);
  CAPTURE(name_of(block), y);
  Blueprint blueprint = platform();
  blueprint.fill({-10, y, -10}, {2, y, 10}, block);
  CHECK(arrives(blueprint, {0.5, 65, 0.5}, {3.5, 65, 0.5}));
}

TEST_CASE("a sign over the void is no ground") {
  Blueprint blueprint = platform();
  blueprint.fill({-10, 64, -10}, {2, 64, 10}, Block::oak_sign);
  CHECK(arrives(blueprint, {0.5, 65, 0.5}, {3.5, 65, 0.5}));
}

TEST_CASE("from below, an island's hollow and ledges are passed over for its top") {
  Blueprint island = platform();
  island.fill({-8, 40, -8}, {8, 63, 8}, Block::stone);
  island.fill({-6, 45, -6}, {6, 55, 6}, Block::air);
  island.set({0, 30, 0}, Block::stone);
  CHECK(arrives(island, {0.5, 1, 0.5}, {0.5, 65, 0.5}));
  // A lit hall is meant for players.
  island.set({2, 56, 2}, Block::glowstone);
  CHECK(arrives(island, {0.5, 1, 0.5}, {0.5, 45, 0.5}));
}

TEST_CASE("a spawn in a dark room stays in it, but not one that is walled in") {
  Blueprint hill = platform();
  hill.fill({-10, 40, -10}, {10, 63, 10}, Block::stone);
  hill.fill({0, 45, 0}, {0, 46, 0}, Block::air);
  CHECK(arrives(hill, {0.5, 45, 0.5}, {0.5, 65, 0.5}));
  hill.fill({-3, 45, -3}, {3, 48, 3}, Block::air);
  CHECK(arrives(hill, {0.5, 44, 0.5}, {0.5, 45, 0.5}));
  CHECK(arrives(hill, {4.5, 45, 0.5}, {3.5, 45, 0.5}));
}

TEST_CASE("the Nether's roof and the top of the world are not chosen") {
  Blueprint nether = platform(Block::netherrack);
  nether.environment = Environment::nether;
  nether.fill({-10, 100, -10}, {10, 126, 10}, Block::netherrack);
  nether.fill({-10, 127, -10}, {10, 127, 10}, Block::bedrock);
  nether.fill({-10, 255, -10}, {10, 255, 10}, Block::glass);
  CHECK(arrives(nether, {0.5, 104, 0.5}, {0.5, 65, 0.5}));
  CHECK(nearest_safe_ground(nether, {0.5, 300, 0.5}).value().y < 256);
}

TEST_CASE("settling a spawn says where players arrive, and refuses a world without ground") {
  Blueprint blueprint = platform();
  blueprint.spawn.position = {0.5, 2, 0.5};
  const server::SettledSpawn moved = server::settle_spawn(blueprint);
  CHECK(moved.has_moved);
  CHECK(moved.message ==
        "players arrive at x=0.5 y=65 z=0.5, the nearest safe ground: the spawn at x=0.5 y=2 z=0.5 "
        "has no safe ground below it");
  const server::SettledSpawn kept = server::settle_spawn(blueprint);
  CHECK((!kept.has_moved && kept.message == "players arrive at x=0.5 y=65 z=0.5"));

  Blueprint empty, lake = platform(Block::lava);
  CHECK_THROWS_WITH(server::settle_spawn(empty), "it has no ground to stand on: it has no blocks");
  CHECK_THROWS_WITH(
      server::settle_spawn(lake),
      "it has no ground to stand on: each of its blocks is covered, harmful or too narrow");
}

TEST_CASE("the area to read follows the nearest build") {
  server::ChunkArea build{{50, -2}, {53, 1}};
  const server::SavedChunks chunks{[] {
                                     std::vector<ChunkPos> saved;
                                     server::ChunkArea{{-2, -2}, {90, 1}}.for_each(
                                         [&](ChunkPos chunk) { saved.push_back(chunk); });
                                     return saved;
                                   },
                                   [&build](ChunkPos chunk) {
                                     Blueprint blueprint;
                                     if (build.contains(chunk))
                                       blueprint.set({chunk.x * 16, 64, chunk.z * 16},
                                                     Block::stone);
                                     return blueprint;
                                   }};
  CHECK(server::find_build({805, 7, 3}, chunks) == BlockPos{805, 7, 3});
  CHECK(server::find_build({0, 7, 0}, chunks) == BlockPos{832, 7, 0});
  // The nearest edge of a very long build must still be read.
  build.high.x = 90;
  CHECK(server::find_build({0, 7, 0}, chunks) == BlockPos{800 + 104, 7, 0});
  build = {{0, 5}, {0, 5}};
  CHECK(!server::find_build({0, 7, 0}, chunks));
}

}  // namespace
}  // namespace rampart::test::arrival
