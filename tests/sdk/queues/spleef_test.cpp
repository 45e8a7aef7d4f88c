#include <set>

#include "company.hpp"

namespace rampart::testing {
namespace {

constexpr int top_floor = 76, ticks_before_digging = 40;
const Location in_the_middle{{0.5, top_floor + 1, 0.5}}, in_the_water{{0.5, 58, 0.5}};

bool is_snow(FakePlayer& player, BlockPos block) {
  return player.player().world().block_at(block) == Block::snow_block;
}

/// A move over this distance would be set back.
void put(Company& all, const std::string& name, const Location& place) {
  all[name].player().teleport(place);
  all.server.tick(2);
  all[name].move_to(place);
}

void dig(Company& all, const std::string& name, BlockPos block) {
  all[name].dig(block, Face::up);
  all.server.tick();
}

TEST_CASE("Spleef spreads eight players over its top floor") {
  Company all;
  const Lines names{"A", "B", "C", "D", "E", "F", "G", "H"};
  all.start_match("/spleef", names);
  std::set<BlockPos> floors;
  for (const std::string& name : names) {
    const BlockPos below =
        block_containing(all[name].player().location().position) + BlockPos{0, -1, 0};
    CHECK(below.y == top_floor);
    CHECK(is_snow(all[name], below));
    floors.insert(below);
  }
  CHECK(floors.size() == 8);
}

TEST_CASE(
    "in Spleef only those who play dig, only snow, within reach and once they have a shovel") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob", "Cat"});
  FakePlayer& ann = all["Ann"];
  put(all, "Ann", in_the_middle);
  dig(all, "Ann", {1, top_floor, 0});
  CHECK(is_snow(ann, {1, top_floor, 0}));

  all.server.tick(ticks_before_digging);
  CHECK(ann.player().game_mode() == GameMode::survival);
  CHECK(ann.player().held_item(Hand::main).type == Item::diamond_shovel);
  dig(all, "Ann", {1, top_floor, 0});
  CHECK_FALSE(is_snow(ann, {1, top_floor, 0}));
  dig(all, "Ann", {8, top_floor, 0});
  CHECK(is_snow(ann, {8, top_floor, 0}));
  put(all, "Ann", {{10.5, top_floor + 1, 0.5}});
  dig(all, "Ann", {12, top_floor + 1, 0});
  all.server.tick(40);
  ann.finish_digging({12, top_floor + 1, 0});
  all.server.tick();
  CHECK(ann.player().world().block_at({12, top_floor + 1, 0}) != Block::air);

  put(all, "Cat", in_the_water);
  all.server.tick(2);
  dig(all, "Cat", {0, top_floor, 1});
  CHECK(is_snow(ann, {0, top_floor, 1}));
}

TEST_CASE("in Spleef each dug block gives a snowball, which breaks the block that it hits") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob"});
  all.server.tick(ticks_before_digging);
  FakePlayer& ann = all["Ann"];
  // She stands at the very edge of the block that she digs, and throws down the hole.
  put(all, "Ann", {{0.8, top_floor + 1, 0.5}, {.pitch = 90}});
  dig(all, "Ann", {0, top_floor, 0});
  CHECK(ann.player().held_item(Hand::off) == ItemStack{Item::snowball, 1});
  for (int click = 0; click < 2; ++click) {
    ann.use(Hand::off);
    all.server.tick(20);
  }
  CHECK_FALSE(is_snow(ann, {0, 70, 0}));
  CHECK(is_snow(ann, {0, 64, 0}));
  CHECK(ann.entities(EntityType::snowball).empty());
  CHECK(all.ask("Ann", "/spleef stats") == Lines{"Your Spleef: 1 played, 0 won, 1 blocks broken"});
}

TEST_CASE("Spleef's statistics and its board of wins outlast a login and a reload") {
  Company all;
  for (const char* loser : {"Bob", "Ann", "Bob"}) {
    all.start_match("/spleef play", {"Ann", "Bob"});
    put(all, loser, {{0.5, 65, 0.5}});
    all.server.tick(2);
    REQUIRE(all[loser].player().game_mode() != GameMode::spectator);
    put(all, loser, in_the_water);
    all.server.tick(3);
  }
  all.disconnect("Ann");
  all.server.reload();
  CHECK(all.ask("Ann", "/spleef stats") == Lines{"Your Spleef: 3 played, 2 won, 0 blocks broken"});
  CHECK(all.server.run("spleef top") ==
        Lines{"High scores: Spleef", "1. Ann: 2 won", "2. Bob: 1 won"});
}

TEST_CASE("in Spleef a player who stays in the air over a hole is put on the floor below") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob"});
  all.server.tick(ticks_before_digging);
  put(all, "Bob", in_the_middle);
  put(all, "Ann", {{2.5, top_floor + 1, 0.5}});
  all.server.tick(40);
  REQUIRE(all["Bob"].player().game_mode() == GameMode::survival);
  dig(all, "Ann", {0, top_floor, 0});
  const bool has_stalled = GENERATE(false, true);
  if (has_stalled) all["Bob"].set_delay(Ticks{200});
  all.server.tick(has_stalled ? 65 : 30);
  CHECK(all["Bob"].player().location().position.y == top_floor - 5);
}

TEST_CASE("in Spleef a stall of two seconds in a jump over a hole costs nothing") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob"});
  all.server.tick(ticks_before_digging);
  put(all, "Ann", in_the_middle);
  dig(all, "Ann", {1, top_floor, 0});
  all.server.tick(30);
  FakePlayer& ann = all["Ann"];
  ann.status().teleports.clear();
  Vec3 place = in_the_middle.position;
  for (const double height : {0.42, 0.7532, 1.0013, 1.1661, 1.2492, 1.2522, 1.1768, 1.0244, 0.7967,
                              0.4952, 0.1213, 0.0}) {
    // The move before this one has left her wholly over the hole.
    if (height == 1.2522) ann.set_delay(Ticks{40});
    place = {place.x + 0.18, top_floor + 1 + height, place.z};
    ann.move_to({place}, /*on_ground=*/height == 0);
    all.server.tick();
  }
  all.server.tick(100);
  CHECK(ann.status().teleports.empty());
  CHECK(ann.player().location().position == place);
}

TEST_CASE("in Spleef it costs nothing to stand still, jump, and stall in the air over snow") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob"});
  put(all, "Ann", in_the_middle);
  all.server.tick(60);
  const Vec3 in_a_jump = in_the_middle.position + Vec3{.y = 0.42};
  all["Ann"].move_to({in_a_jump}, /*on_ground=*/false);
  all.server.tick();
  all["Ann"].set_delay(Ticks{60});
  all.server.tick(50);
  CHECK(all["Ann"].player().location().position == in_a_jump);
}

TEST_CASE("Spleef's floors melt from the edge after a minute, so every match ends") {
  Company all;
  all.start_match("/spleef", {"Ann", "Bob"});
  all.server.tick(1190);
  CHECK(is_snow(all["Ann"], {11, 64, 0}));
  all.server.tick(30);
  CHECK_FALSE(is_snow(all["Ann"], {11, 64, 0}));
  CHECK(is_snow(all["Ann"], {10, 64, 0}));
  all.server.tick(12 * 40);
  CHECK_FALSE(is_snow(all["Ann"], {0, 64, 0}));
  CHECK(all.has_read("Ann", "Results of Spleef: nobody has won"));
}

}  // namespace
}  // namespace rampart::testing
