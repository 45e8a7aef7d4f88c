#include "camper.hpp"

namespace rampart::testing {
namespace {

TEST_CASE_METHOD(NewWorld, "a siege in which all fall loses a quarter of its work") {
  const BlockPos core = land->cores()[0].position, cleanser = core + BlockPos{2, 0, 0};
  alice.go("jamming");
  alice.place("cleanser", cleanser);
  alice.wait(8);
  REQUIRE(alice.boss_bar_has("Defend it"));
  alice.player().kill(Text{"Alice fell"});
  alice.wait(7);
  CHECK(alice.heard("undo some of your work"));
  CHECK_FALSE(alice.boss_bar_has("Defend it"));

  // Without the setback, 8 of 75 seconds would be done.
  alice.go("jamming");
  alice.click(cleanser);
  CHECK(std::regex_search(alice.client.screen().action_bar, std::regex{"Done: [0-4]%"}));
}

TEST_CASE_METHOD(NewWorld, "a survivor minds damage to the camp, but not a guest's own campfire") {
  alice.go("farm");
  const BlockPos spot = alice.feet() + BlockPos{1, 0, 0}, floor = spot + BlockPos{0, -1, 0};
  alice.world().blocks().fill(spot, spot + BlockPos{0, 1, 0}, Block::air);
  alice.world().set_block(floor, Block::dirt);
  alice.place("campfire", spot);
  alice.dig(spot, 80);
  REQUIRE(alice.world().block_at(spot).is_air());
  CHECK_FALSE(alice.heard("will remember that"));
  alice.dig(floor, 80);
  CHECK(alice.heard("will remember that"));
}

}  // namespace
}  // namespace rampart::testing
