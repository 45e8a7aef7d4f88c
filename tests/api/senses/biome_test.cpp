#include "../worlds/visit.hpp"

namespace rampart::testing {
namespace {

TEST_CASE("one biome shows everywhere until it is taken back, and the true ones stay") {
  Visit visit{"hills"};
  const Screen& screen = visit.alice.screen();
  CHECK_FALSE(screen.biome);
  for (const Biome biome : {Biome::basalt_deltas, visit.blocks().biome_at({-1, 70, 0})}) {
    visit.world().sky().set_biome(biome);
    visit.server.tick();
    CHECK(screen.biome == biome);
    CHECK(visit.blocks().biome_at({0, 70, 0}) == Biome::plains);
  }
  visit.world().sky().set_biome({});
  visit.server.tick();
  CHECK_FALSE(screen.biome);
}

TEST_CASE("a world's one biome reaches those who come later, and ends as they leave") {
  Visit visit{"yard"};
  visit.world().sky().set_biome(Biome::swamp);
  FakePlayer& bob = visit.server.join("Bob");
  CHECK_FALSE(bob.screen().biome);
  bob.player().join(visit.world().link(), {});
  visit.server.tick_until([&] { return !bob.player().world().is_hub(); });
  CHECK(bob.screen().biome == Biome::swamp);
  bob.player().send_home();
  visit.server.tick(2);
  CHECK_FALSE(bob.screen().biome);
  CHECK(visit.alice.screen().biome == Biome::swamp);
}

}  // namespace
}  // namespace rampart::testing
