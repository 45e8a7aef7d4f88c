// What a match tells its builders, and the words that it takes from them.
#include "yard.hpp"

namespace rampart::testing {
namespace {

Yard yard_of(const std::string& entry) {
  return {.waves = {{"waveEntities", "['wave=1:entityType=" + entry + "']"}}};
}

TEST_CASE("two hints come at once, and then one every ten seconds") {
  TestServer server{RAMPART_MODULES, yard_of("BLAZE:air:boss:healer:shield").files()};
  const Defender alice{server, "Alice"};
  const auto hints = [&] {
    return std::ranges::count_if(alice.screen.chat,
                                 [](const std::string& it) { return it.starts_with("Hint:"); });
  };
  alice.enter();
  server.tick(100);
  for (const int expected : {2, 3, 4, 5, 5}) {
    CHECK(hints() == expected);
    server.tick(200);
  }
}

TEST_CASE("the sidebar has commas between an enemy's traits") {
  TestServer server{RAMPART_MODULES, yard_of("PIG:fast:healer").files()};
  const Defender alice{server, "Alice"};
  alice.enter();
  CHECK(alice.screen.sidebar.back().ends_with("❤ fast, healer"));
}

TEST_CASE("a difficulty may be named in Portuguese") {
  TestServer server{RAMPART_MODULES, Yard{}.files()};
  const Defender bia{server, "Bia", {.language = "pt_br"}};
  bia.ask("/etd top yard dificil", "(Difícil), solo");
  bia.ask("/etd join yard brutal", "Escolha fácil, normal ou difícil");
  bia.client.say("/etd join yard Fácil");
  bia.await_game();
  CHECK(any_contains(bia.screen.sidebar, "Fácil"));
  CHECK(any_contains(bia.screen.sidebar, "Onda: 0/3"));
}

}  // namespace
}  // namespace rampart::testing
