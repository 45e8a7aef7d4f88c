#include "yard.hpp"

namespace rampart::testing {
namespace {

std::map<EntityId, Vec3> places_of(FakePlayer& client, EntityType type) {
  std::map<EntityId, Vec3> places;
  for (const SeenEntity& entity : client.entities(type)) {
    places[entity.id] = entity.location.position;
  }
  return places;
}

TEST_CASE("in a wave, enemies and arrows change on every third tick and on no other") {
  TestServer server{RAMPART_MODULES,
                    Yard{.config = {{"baseHealth", "1000"}, {"speed", "1"}}}.files()};
  Defender alice{server, "Alice"};
  alice.enter();
  alice.use("Basic Tower", {1, 2});
  alice.start_wave();
  server.tick(20);
  const auto scene = [&] {
    return std::pair{places_of(alice.client, EntityType::zombie),
                     places_of(alice.client, EntityType::item_display)};
  };
  std::set<int> ticks_with_change;
  bool saw_arrow = false;
  for (int tick = 0; tick < 120; ++tick) {
    const auto before = scene();
    server.tick();
    if (scene() != before) ticks_with_change.insert(tick % 3);
    saw_arrow |= !before.second.empty();
  }
  CHECK(saw_arrow);
  CHECK(ticks_with_change.size() == 1);
}

TEST_CASE("each arrow is seen to leave its tower, however short its flight") {
  // The enemy hardly leaves its cell, which is next to the tower. The tower shoots every 40 ticks,
  // and so in each of the three ticks of a beat in turn.
  TestServer server{RAMPART_MODULES,
                    Yard{.config = {{"baseHealth", "1000"}, {"speed", "0.01"}}}.files()};
  Defender alice{server, "Alice"};
  alice.enter();
  alice.use("Basic Tower", {0, 1});
  alice.start_wave();
  server.tick_until([&] { return !alice.client.entities(EntityType::item_display).empty(); });
  server.tick(20);
  for (int shot = 0; shot < 6; ++shot) {
    double least_z = Cell{0, 1}.centre().z;
    for (int tick = 0; tick < 40; ++tick) {
      server.tick();
      for (const auto& [id, place] : places_of(alice.client, EntityType::item_display)) {
        least_z = std::min(least_z, place.z);
      }
    }
    CHECK(least_z < Cell{0, 0}.centre().z + 1);
  }
}

}  // namespace
}  // namespace rampart::testing
