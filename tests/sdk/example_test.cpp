#include "plugins/testing/catch.hpp"
#include "plugins/testing/test_server.hpp"

using namespace rampart;

TEST_CASE("a chase counts the hits on the hen for 20 seconds, and keeps the score") {
  testing::TestServer server{RAMPART_MODULES};
  testing::FakePlayer& alice = server.join("Alice");
  alice.say("/chase");
  server.tick(2);  // One to travel, and one to load.

  alice.left_click(alice.entities(EntityType::chicken).at(0).id);
  alice.left_click();
  server.tick(20 * 20 - 1);
  CHECK(alice.screen().action_bar == "1 caught");
  CHECK_FALSE(alice.player().world().is_hub());

  server.tick();
  CHECK(alice.player().world().is_hub());
  CHECK(server.run("chase top").back() == "1. Alice: 1 caught");
}
