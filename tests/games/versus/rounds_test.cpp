// The late rounds of versus, on the terms of short_versus.cpp.
#include "support.hpp"

namespace rampart::testing {
namespace {

TEST_CASE("a Ravager is sent and seen, sudden death comes, and the time limit decides") {
  TestServer server{RAMPART_MODULES};
  const Visitor ann{server, "Ann"}, bia{server, "Bia", {.language = "pt_br"}};
  for (const Visitor* player : {&ann, &bia}) player->client.say("/versus play");
  ann.read("New to send: Ravager");
  ann.client.hold("Send Mobs");
  server.tick();
  ann.client.right_click();
  server.tick(2);
  ann.client.choose("Ravager");
  bia.read("Ann envia Devastador!");
  server.tick_until([&] { return bia.client.entities(EntityType::ravager).size() == 1; });
  CHECK(bia.has_heard(Sound::entity_ravager_roar));

  ann.read("Round 18:");
  CHECK_FALSE(any_contains(ann.screen.titles, "Sudden"));
  ann.read("Round 19:");
  server.tick(10);
  CHECK(any_contains(ann.screen.titles, "Sudden"));
  CHECK(any_contains(bia.screen.sidebar, "Morte súbita: 19"));

  bia.read("O tempo acabou. Vitória de Ann");
  ann.read("Your versus rating: 1000 → 1016");
}

}  // namespace
}  // namespace rampart::testing
