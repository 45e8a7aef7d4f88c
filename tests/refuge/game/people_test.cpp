#include "camper.hpp"

namespace rampart::testing {
namespace {

BlockPos barrel_of(const NewWorld& game, const refuge::Site& site, refuge::Stock stock) {
  for (int x = site.low.x; x <= site.high.x; ++x) {
    for (int z = site.low.z; z <= site.high.z; ++z) {
      for (int y = site.low.y; y <= site.high.y; ++y) {
        if (game.land->stock_at({x, y, z}) == stock) return {x, y, z};
      }
    }
  }
  throw std::logic_error("the site has no such barrel");
}

/// Opens the barrel from above, and takes all that it holds.
void loot(const Camper& camper, BlockPos barrel) {
  camper.world().blocks().fill(barrel + BlockPos{0, 1, 0}, barrel + BlockPos{0, 2, 0}, Block::air);
  camper.stand(barrel + BlockPos{0, 1, 0});
  camper.click(barrel);
  for (int slot = 0; slot < 27; ++slot) {
    camper.mouse().click(in_container(slot), ClickType::shift_left);
    camper.server.tick();
  }
  camper.mouse().close();
  camper.server.tick(2);
}

void bring_in(const Camper& owner, const Camper& guest) {
  owner.run("/refuge invite " + guest.player().profile().name);
  guest.client.click_in_chat("Join");
  guest.await_ground();
}

TEST_CASE_METHOD(NewWorld, "trust opens a survivor's help and the story, and theft closes trade") {
  for (int step = 0; step < 9; ++step) alice.run("/refuge skip");
  const BlockPos terminal = land->site(refuge::Place::clinic).focus;
  alice.go("farm");
  alice.talk("Inês");
  alice.answer("Can you help me?");
  CHECK(alice.dialog_has("do not trust you enough"));

  alice.give("water", 3);
  alice.talk("Inês");
  alice.answer("What do you need?");
  alice.answer("Here it is");
  CHECK(alice.heard("New recipe: Flatbread"));
  alice.answer("Go on");
  alice.answer("Can you help me?");
  CHECK(alice.count("bread") >= 2);
  alice.wait(1);
  CHECK(alice.sidebar_has("✘ Trust of Inês 20/30"));
  alice.answer("Go on");
  alice.answer("Something troubles you");
  alice.answer("Leave it. It may remember you.");
  alice.wait(1);
  CHECK(alice.heard("Tomás will remember that"));
  CHECK(alice.client.screen().compass == terminal);

  loot(alice, barrel_of(*this, land->site(refuge::Camp::farm), refuge::Stock::camp));
  alice.go("farm");
  alice.client.attack(alice.client.entities(EntityType::mannequin).front().id);
  alice.talk("Inês");
  CHECK(alice.dialog_has("Alice stole from me"));
  CHECK(alice.dialog_has("Trust: -5"));
  alice.answer("Let us trade");
  CHECK(alice.dialog_has("do not trust you enough"));
}

TEST_CASE_METHOD(NewWorld, "a survivor trades six times in a day") {
  alice.go("farm");
  alice.give("scrap", 20);
  alice.talk("Inês");
  alice.answer("Let us trade");
  for (int trade = 0; trade < 7; ++trade) alice.choose("Potato");
  CHECK(alice.dialog_has("spare today"));
  CHECK(alice.count("scrap") == 8);
  CHECK(alice.count("potato") == 18);
}

TEST_CASE_METHOD(NewWorld, "a terminal opens only in its turn, and takes what it needs") {
  const BlockPos terminal = land->site(refuge::Place::convoy).focus;
  alice.go("convoy");
  alice.click(terminal);
  CHECK(alice.bar_has("code that you have not found"));

  // The guards cannot reach one who is walled in, and lock the terminal only for a time.
  const BlockPos stand = alice.feet();
  alice.world().blocks().fill(stand + BlockPos{-4, -1, -4}, stand + BlockPos{4, 3, 4},
                              Block::bedrock);
  alice.world().blocks().fill(stand, terminal + BlockPos{0, 1, 0}, Block::air);
  alice.world().set_block(terminal, Block::lodestone);
  for (int step = 0; step < 8; ++step) alice.run("/refuge skip");
  alice.click(terminal);
  CHECK(alice.bar_has("Deal with the creatures"));
  alice.wait(91);
  alice.click(terminal);
  alice.answer("Switch it on");
  CHECK(alice.bar_has("still needs"));
  alice.give("wire", 3);
  alice.click(terminal);
  alice.answer("Switch it on");
  CHECK(alice.dialog_has("The convoy got no further"));
  CHECK(alice.count("wire") == 1);
}

TEST_CASE_METHOD(NewWorld, "a world opens again as it was left, also after a restart") {
  const BlockPos barrel =
      barrel_of(*this, land->site(refuge::Place::shelter), refuge::Stock::shelter);
  loot(alice, barrel);
  CHECK(alice.count("potato") == 4);
  const BlockPos lawn = alice.lawn(), crate = lawn + BlockPos{2, 0, 0},
                 wall = lawn + BlockPos{0, 0, -1};
  alice.place("plank_wall", wall);
  alice.place("crate", crate);
  alice.hold(Camper::item("potato"));
  alice.click(crate);
  alice.mouse().click(in_inventory(alice.player().selected_slot()), ClickType::shift_left);
  alice.mouse().close();
  server.tick();
  alice.hold(Camper::item("radio"));
  alice.client.drop();
  alice.wait(1);
  alice.set_time(Ticks{50'000});
  server.restart();

  const Camper again{server, "Alice"};
  again.resume();
  again.wait(1);
  CHECK(again.feet() == lawn);
  CHECK(again.sidebar_has("Day 3"));
  CHECK(again.sidebar_has("Gather materials"));
  CHECK(again.count("canned_food") == 2);
  CHECK(again.client.entities(EntityType::item).size() + again.count("radio") == 1);
  again.click(crate);
  CHECK(again.player().viewed_container()->count(Camper::item("potato")) == 4);
  again.mouse().close();
  again.dig(wall, 80);
  again.stand(wall);
  again.wait(1);
  CHECK(again.count("plank_wall") == 1);
  loot(again, barrel);
  CHECK(again.count("canned_food") == 2);
}

TEST_CASE_METHOD(NewWorld,
                 "only the owner's guests enter, up to four in all, and they come and go") {
  const Camper bob{server, "Bob"}, carol{server, "Carol"}, dave{server, "Dave"},
      erin{server, "Erin"};
  alice.run("/refuge invite Bob");
  const std::string join = bob.client.click_in_chat("Join");
  bob.await_ground();
  erin.run(join);
  server.tick(5);
  CHECK(erin.heard("no invitation"));
  bob.run("/refuge invite Erin");
  CHECK(bob.heard("Only the world's owner"));
  bring_in(alice, carol);
  bring_in(alice, dave);
  alice.run("/refuge invite Erin");
  CHECK(alice.heard("has four players"));
  CHECK(alice.world().players().size() == 4);

  bob.give("steel", 3);
  for (const Camper* each : {&std::as_const(alice), &bob, &carol, &dave}) each->quit();
  bob.resume();
  CHECK(bob.count("steel") == 3);
  alice.resume();
  CHECK(&alice.world() == &bob.world());

  alice.run("/refuge remove Bob");
  server.tick_until([&] { return bob.world().is_hub(); });
  bob.run(join);
  server.tick(5);
  CHECK(bob.heard("no invitation"));
  bring_in(alice, erin);
  CHECK(bob.world().is_hub());
}

TEST_CASE("a player owns only so many worlds, and deleting one makes room") {
  NewWorld game{{edited("config.yml", "worlds_per_player: 3", "worlds_per_player: 1")}};
  const Camper& alice = game.alice;
  alice.quit();
  alice.run("/refuge new");
  game.server.tick(5);
  CHECK(alice.heard("which is the limit"));
  alice.run("/refuge");
  alice.mouse().click(in_container(9), ClickType::shift_right);
  game.server.tick(2);
  alice.answer("Delete it");
  game.server.tick(5);
  CHECK(alice.heard("The world is gone"));
  alice.begin();
}

TEST_CASE_METHOD(NewWorld, "an item that the files have lost comes back with them") {
  alice.give("drift_shard", 3);
  alice.quit();
  const auto with_name = [&](const std::string& id) {
    for (const char* file : {"items.yml", "loot.yml", "survivors.yml"}) {
      server.write(std::string{"plugins/Refuge/"} + file,
                   std::regex_replace(read_file(std::string{REFUGE_DEFAULTS "/"} + file),
                                      std::regex{"drift_shard"}, id));
    }
    server.reload();
    alice.resume();
  };
  with_name("feather_shard");
  CHECK(alice.count(Item::paper) == 3);
  alice.quit();
  with_name("drift_shard");
  CHECK(alice.count(Item::echo_shard) == 3);
}

}  // namespace
}  // namespace rampart::testing
