#include "camper.hpp"

namespace rampart::testing {
namespace {

using refuge::Forecast;

TEST_CASE("a newcomer reads the prologue, chooses a look, and sees their first goal") {
  TestServer server{RAMPART_MODULES, quiet_land()};
  const Camper alice{server, "Alice"};
  alice.run("/refuge play");
  alice.await_ground();
  CHECK(alice.dialog_has("cold sleep"));
  alice.answer("Go on");
  alice.mouse().answer("That is me", {{"height", 0}, {"coat", 7}});
  alice.wait(2);
  CHECK(alice.player().attribute(Attribute::scale) < 0.9);
  CHECK(alice.player().item(38).dye == Rgb{0x96302A});
  CHECK(alice.sidebar_has("Search the shelter"));
  CHECK(alice.sidebar_has("The farmland"));
}

TEST_CASE("a Portuguese player reads the goals, the items and the survivors in Portuguese") {
  TestServer server{RAMPART_MODULES, quiet_land()};
  const Camper rita{server, "Rita", "pt_br"};
  rita.begin();
  rita.wait(1);
  CHECK(rita.sidebar_has("Vasculhe o abrigo"));
  rita.client.hold("Diário");
  rita.go("farm");
  rita.talk("Inês");
  CHECK(rita.dialog_has("Limpe os pés"));
}

TEST_CASE_METHOD(NewWorld, "thirst slows and then hurts, and clean water ends that") {
  const BlockPos lawn = alice.lawn();
  alice.place("campfire", lawn + BlockPos{2, 0, 0});
  alice.wait(730);
  CHECK(alice.heard("very thirsty"));
  CHECK(alice.player().effect_level(Effect::slowness) == 1);
  alice.player().set_food({10, 0});
  alice.wait(190);
  CHECK(alice.player().health() < 20);

  alice.world().set_block(lawn + BlockPos{0, -1, 1}, Block::water);
  alice.stand(lawn, {0, 60});
  alice.hold(Item::glass_bottle);
  alice.client.use();
  server.tick(2);
  REQUIRE(alice.count("foul_water") == 1);
  alice.give("wood");
  alice.click(lawn + BlockPos{2, 0, 0});
  alice.choose("Clean water");
  alice.choose("Clean water");
  alice.mouse().close();
  alice.consume("water");
  alice.wait(6);
  CHECK(std::abs(alice.player().experience().progress - 0.4) < 0.03);
  CHECK(alice.player().effect_level(Effect::slowness) == 0);
  CHECK(alice.count(Item::glass_bottle) == 2);
}

TEST_CASE_METHOD(NewWorld, "foul water makes sick more often than not") {
  alice.give("foul_water", 8);
  for (int drink = 0; drink < 8; ++drink) alice.consume("foul_water");
  CHECK(alice.heard("made you sick"));
  CHECK(alice.player().health() < 20);
}

TEST_CASE_METHOD(NewWorld, "a night in the open chills, and a fire warms") {
  const BlockPos lawn = alice.lawn();
  alice.set_time(refuge::dusk);
  alice.wait(230);
  CHECK(alice.heard("freezing"));
  CHECK(alice.player().effect_level(Effect::slowness) == 1);
  alice.place("campfire", lawn + BlockPos{2, 0, 0});
  alice.wait(20);
  CHECK(alice.player().effect_level(Effect::slowness) == 0);
}

TEST_CASE_METHOD(NewWorld, "a bed passes a quiet night but not a raid's, and the dead wake in it") {
  const BlockPos bed = alice.lawn() + BlockPos{2, 0, 0};
  alice.place("bed", bed);
  alice.set_time(refuge::dusk + Ticks{100});
  alice.click(bed);
  alice.wait(3);
  CHECK(alice.sidebar_has("Day 2"));
  alice.set_time(refuge::day_length + refuge::dusk + Ticks{100});
  alice.click(bed);
  CHECK(alice.bar_has("raid"));

  alice.give("scrap", 5);
  alice.give("club");
  alice.go("radio_mast");
  alice.player().kill();
  alice.wait(6);
  CHECK(alice.feet() == bed);
  CHECK(alice.count("scrap") == 0);
  CHECK(alice.count("club") == 1);
  alice.go("radio_mast");
  alice.wait(1);
  CHECK(alice.count("scrap") == 5);
}

TEST_CASE_METHOD(NewWorld, "a crop grows only once it is watered, and can be harvested again") {
  const BlockPos crop = alice.lawn() + BlockPos{2, 0, 0};
  alice.place("herb_seeds", crop);
  alice.wait(60);
  alice.click(crop);
  CHECK(alice.bar_has("dry"));
  alice.give("foul_water");
  alice.hold(Camper::item("foul_water"));
  alice.click(crop);
  alice.wait(302);
  CHECK(alice.world().block_at(crop).get("age") == "3");
  alice.click(crop);
  CHECK(alice.count("herb") >= 1);
  alice.wait(1);
  CHECK(alice.world().block_at(crop).get("age") == "0");
}

TEST_CASE_METHOD(NewWorld,
                 "fog comes with a warning, spares the masked and the housed, and yields toxin") {
  const Forecast fog = *refuge::forecast_for(refuge_seed, 3);
  const BlockPos lawn = alice.lawn();
  alice.place("fog_trap", lawn + BlockPos{0, 0, 3});
  alice.set_time(fog.start - Ticks{400});
  CHECK(alice.boss_bar_has("Toxic fog in"));
  CHECK_FALSE(alice.client.screen().biome);
  alice.player().set_food({10, 0});
  alice.wait(40);
  CHECK(alice.client.screen().biome);
  const float choked = alice.player().health();
  CHECK(choked <= 16);

  SECTION("a mask") {
    alice.give("gas_mask");
    alice.move(Camper::item("gas_mask"), 39);
  }
  SECTION("a hut") {
    alice.world().blocks().fill(lawn + BlockPos{-1, 0, -1}, lawn + BlockPos{1, 2, 1}, Block::glass);
    alice.world().blocks().fill(lawn, lawn + BlockPos{0, 1, 0}, Block::air);
  }
  alice.wait(135);
  CHECK(alice.player().health() == choked);
  CHECK_FALSE(alice.client.screen().biome);
  alice.stand(lawn + BlockPos{2, 0, 3});
  alice.click(lawn + BlockPos{0, 0, 3});
  CHECK(alice.count("toxin") == 3);
}

TEST_CASE_METHOD(NewWorld, "a storm strikes who stands in the open, unless a rod draws it") {
  const Forecast storm = *refuge::forecast_for(refuge_seed, 2);
  const BlockPos rod = alice.lawn() + BlockPos{2, 0, 0};
  alice.player().set_food({10, 0});
  SECTION("in the open") {
    alice.set_time(storm.start);
    server.tick_until([&] { return alice.player().health() < 20; }, Forecast::length.count);
    CHECK_FALSE(alice.client.entities(EntityType::lightning_bolt).empty());
  }
  SECTION("beside a rod") {
    alice.place("storm_rod", rod);
    alice.set_time(storm.start);
    alice.wait(150);
    CHECK(alice.player().health() == 20);
    alice.click(rod);
    CHECK(alice.count("storm_crystal") == 2);
  }
}

TEST_CASE_METHOD(NewWorld, "each kind of zone changes its rule") {
  const double gravity = alice.player().attribute(Attribute::gravity);
  alice.go("drift");
  alice.wait(1);
  CHECK(alice.player().attribute(Attribute::gravity) == gravity / 4);

  alice.go("blight");
  alice.player().set_health(10);
  alice.give("bandage");
  alice.consume("bandage");
  alice.wait(10);
  CHECK(alice.player().attribute(Attribute::gravity) == gravity);
  CHECK(alice.player().health() == 10);

  alice.go("jamming");
  const BlockPos panel = alice.lawn() + BlockPos{2, 0, 0};
  alice.place("solar_panel", panel);
  alice.wait(2);
  alice.click(panel);
  CHECK(alice.bar_has("supply 0 power"));
  CHECK(alice.sidebar_has("No signal"));
  CHECK(alice.player().health() > 10);
}

TEST_CASE_METHOD(NewWorld, "a zone spreads with the days, until a cleanser has been defended") {
  const BlockPos core = land->cores()[0].position;
  alice.stand(core + BlockPos{60, 0, 0});
  alice.lawn();
  alice.wait(1);
  CHECK_FALSE(alice.sidebar_has("Jamming"));
  alice.set_time(refuge::day_length * 4);
  alice.wait(1);
  CHECK(alice.sidebar_has("Jamming"));

  alice.go("jamming");
  alice.place("cleanser", core + BlockPos{2, 0, 0});
  // Nothing can break in, which stands for a good defence.
  alice.world().blocks().fill(core + BlockPos{-1, -1, -1}, core + BlockPos{1, 2, 1},
                              Block::bedrock);
  alice.world().blocks().fill(core, core + BlockPos{0, 1, 0}, Block::air);
  for (const BlockPos side : {BlockPos{3, 0, 0}, {2, 1, 0}, {2, 0, 1}, {2, 0, -1}}) {
    alice.world().set_block(core + side, Block::bedrock);
  }
  alice.wait(10);
  CHECK(alice.boss_bar_has("Defend it"));
  alice.wait(68);
  CHECK_FALSE(alice.sidebar_has("Jamming"));
  CHECK(alice.heard("all survivors trust you"));
}

TEST_CASE_METHOD(NewWorld, "the map fills in as players go, and the compass points to the goal") {
  alice.hold(Camper::item("map"));
  alice.wait(1);
  const auto drawn = [&] {
    return std::ranges::count_if(alice.client.screen().maps.at(0).pixels,
                                 [](MapColor color) { return color != MapColor{}; });
  };
  const auto at_first = drawn();
  CHECK(at_first > 100);
  alice.go("city_hall");
  alice.wait(1);
  CHECK(drawn() > at_first + 100);
  for (int lesson = 0; lesson < 7; ++lesson) alice.run("/refuge skip");
  alice.wait(1);
  CHECK(alice.client.screen().compass == land->site(refuge::Place::radio_mast).focus);
}

}  // namespace
}  // namespace rampart::testing
