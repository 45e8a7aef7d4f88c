#include "camper.hpp"

namespace rampart::testing {
namespace {

ItemStack made_knife(const Camper& maker) {
  maker.mouse().click(in_container(25));
  maker.server.tick(2);
  maker.mouse().close();
  maker.server.tick();
  return maker.player().inventory().clear(Camper::item("knife")).at(0);
}

TEST_CASE_METHOD(NewWorld, "the parts and the maker's skill decide what comes out") {
  const BlockPos bench = alice.lawn() + BlockPos{2, 0, 0};
  for (const char* part : {"scrap", "alloy", "sinew", "toxin"}) alice.give(part, 8);
  alice.run("/refuge craft");
  alice.choose("Knife");
  alice.choose("Knife");
  CHECK(alice.count("knife") == 0);
  alice.mouse().close();

  alice.place("workbench", bench);
  const auto open_knife = [&] {
    alice.click(bench);
    alice.choose("Knife");
  };
  // Two parts of grade 0 and one of grade 2 have a mean of two thirds.
  open_knife();
  const ItemStack crude = made_knife(alice);
  CHECK(crude.lore.begin()->plain() == "Crude");

  open_knife();
  alice.choose("Scrap");
  alice.choose("Steel");
  alice.choose("No extra part");
  const ItemStack fine = made_knife(alice);
  CHECK(fine.lore.begin()->plain() == "Fine");
  CHECK(fine.lore.begin()[1].plain().starts_with("Venom"));
  CHECK(fine.max_damage > crude.max_damage);
  CHECK(fine.attributes.begin()->modifier.amount > crude.attributes.begin()->modifier.amount);
  CHECK(alice.count("alloy") == 6);
  CHECK(alice.count("toxin") == 7);

  for (int step = 0; step < 8; ++step) alice.run("/refuge skip");
  alice.run("/refuge skills");
  alice.choose("Brawler");
  alice.answer("Choose it");
  CHECK(std::ranges::count(alice.client.menu(), Item::barrier,
                           [](auto& it) { return it.second.type; }) == 1);
  alice.mouse().close();
  open_knife();
  CHECK(made_knife(alice).lore.begin()->plain() == "Sound");
}

TEST_CASE_METHOD(NewWorld, "recipes are learnt from schematics and by taking things apart") {
  alice.give("motor");
  alice.run("/refuge");
  alice.choose("Take apart");
  alice.choose("Seized motor");
  CHECK(alice.heard("New recipe: Generator"));
  CHECK(alice.count("motor") == 0);
  CHECK(alice.count("wire") == 3);
  alice.mouse().close();

  alice.client.screen().chat.clear();
  alice.give("schematic");
  alice.hold(Camper::item("schematic"));
  alice.client.use();
  server.tick(2);
  CHECK(alice.heard("New recipe"));
  CHECK(alice.count("schematic") == 0);
}

TEST_CASE_METHOD(NewWorld,
                 "solar power follows the day, and a battery carries a lamp into the night") {
  const BlockPos lawn = alice.lawn(), lamp = lawn + BlockPos{2, 0, 0};
  alice.place("lamp", lamp);
  alice.place("solar_panel", lawn + BlockPos{-2, 0, 0});
  const bool has_battery = GENERATE(false, true);
  if (has_battery) alice.place("battery", lawn + BlockPos{0, 0, 2});
  alice.set_time(Ticks{6000});
  alice.wait(10);
  alice.set_time(Ticks{15'000});
  alice.wait(5);
  CHECK(alice.world().block_at(lamp).get("lit") == (has_battery ? "true" : "false"));
}

TEST_CASE_METHOD(NewWorld, "a generator runs a purifier while it has fuel") {
  const BlockPos lawn = alice.lawn(), purifier = lawn + BlockPos{2, 0, 0},
                 generator = lawn + BlockPos{-2, 0, 0};
  alice.place("purifier", purifier);
  alice.place("generator", generator);
  alice.give("foul_water", 8);
  alice.hold(Camper::item("foul_water"));
  alice.click(purifier);
  CHECK(alice.bar_has("No power"));
  alice.give("wood");
  alice.hold(Item::oak_planks);
  alice.click(generator);
  alice.wait(60);
  alice.click(purifier);
  // A plank burns for 20 s, and a bottle takes 5 s.
  CHECK(alice.count("water") == 4);
}

TEST_CASE_METHOD(NewWorld, "a powered turret kills a terminal's guard") {
  for (int lesson = 0; lesson < 7; ++lesson) alice.run("/refuge skip");
  alice.go("radio_mast");
  const BlockPos stand = alice.feet();
  alice.world().blocks().fill(stand + BlockPos{-6, 0, -6}, stand + BlockPos{6, 4, 6}, Block::air);
  alice.place("turret", stand + BlockPos{1, 0, 1});
  alice.place("solar_panel", stand + BlockPos{-1, 0, -1});
  alice.world().blocks().fill(stand + BlockPos{-1, 1, -1}, {stand.x - 1, 127, stand.z - 1},
                              Block::air);
  server.tick_until([&] { return !alice.client.entities(EntityType::husk).empty(); }, 100);
  alice.set_time(Ticks{6000});
  server.tick_until([&] { return alice.client.entities(EntityType::husk).empty(); }, 600);
  CHECK(alice.player().game_mode() == GameMode::survival);
}

TEST_CASE_METHOD(NewWorld, "a raid is announced, and breaks through the weakest wall to the bed") {
  alice.go("refuge");
  const BlockPos middle = land->yard() + BlockPos{0, 1, 0};
  WorldBlocks& blocks = alice.world().blocks();
  blocks.fill(middle + BlockPos{-50, -1, -50}, middle + BlockPos{50, -1, 50}, Block::bedrock);
  blocks.fill(middle + BlockPos{-50, 0, -50}, middle + BlockPos{50, 30, 50}, Block::air);
  alice.stand(middle);
  alice.place("bed", middle + BlockPos{0, 0, 1});
  blocks.fill(middle + BlockPos{-3, 3, -3}, middle + BlockPos{3, 3, 3}, Block::bedrock);
  for (const int side : {-3, 3}) {
    blocks.fill(middle + BlockPos{side, 0, -3}, middle + BlockPos{side, 2, 3}, Block::bedrock);
    blocks.fill(middle + BlockPos{-3, 0, side}, middle + BlockPos{3, 2, side}, Block::bedrock);
  }
  const BlockPos timber = middle + BlockPos{3, 0, 0}, metal = middle + BlockPos{-3, 0, 0};
  for (const auto& [door, id] : {std::pair{timber, "door"}, {metal, "steel_door"}}) {
    blocks.fill(door, door + BlockPos{0, 1, 0}, Block::air);
    alice.stand(middle, {door.x > middle.x ? -90.0F : 90.0F, 0});
    alice.place(id, door);
  }
  alice.set_time(refuge::day_length + Ticks{10'100});
  alice.wait(1);
  CHECK(alice.heard("A raid comes"));
  alice.set_time(refuge::day_length + Ticks{14'500});
  server.tick_until([&] { return alice.world().block_at(timber).is_air(); }, 4000);
  CHECK_FALSE(alice.world().block_at(metal).is_air());
}

TEST_CASE_METHOD(NewWorld, "a door that loses its footing drops as what it was made") {
  const BlockPos door = alice.lawn() + BlockPos{1, 0, 0};
  alice.place("steel_door", door);
  alice.world().set_block(door + BlockPos{0, -2, 0}, Block::dirt);
  alice.dig(door + BlockPos{0, -1, 0}, 20);
  alice.wait(1);
  alice.stand(door + BlockPos{0, -1, 0});
  alice.wait(1);
  CHECK(alice.count("steel_door") == 1);
}

TEST_CASE("building stops at the world's limits") {
  NewWorld game{{edited("config.yml", "machines: 400", "machines: 50")}};
  const Camper& alice = game.alice;
  const BlockPos lawn = alice.lawn(9);
  for (int index = 0; index < 50; ++index) {
    const BlockPos spot = lawn + BlockPos{index % 10 - 5, 0, index / 10};
    alice.stand(spot + BlockPos{0, 0, 2});
    alice.place("saw_trap", spot);
  }
  alice.give("saw_trap");
  alice.hold(Camper::item("saw_trap"));
  alice.click(alice.feet() + BlockPos{1, -1, 1});
  CHECK(alice.bar_has("has 50 machines"));
  CHECK(alice.count("saw_trap") == 1);
}

}  // namespace
}  // namespace rampart::testing
