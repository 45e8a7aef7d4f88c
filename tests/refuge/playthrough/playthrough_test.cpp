#include <iostream>

#include "plugins/api/files.hpp"
#include "plugins/refuge/files/content_files.hpp"
#include "plugins/testing/catch.hpp"
#include "tests/refuge/playthrough/bot/hero.hpp"

namespace rampart::refuge::bot {
namespace {

void play_through(int seed, Ending ending) {
  // The server gets the shipped files as they are now, so their numbers can be tried without a
  // build.
  std::map<std::string, std::string> files{{"server.properties", "view-distance=4\n"}};
  const auto ship = [&](const std::string& name) {
    return files["plugins/Refuge/" + name] = read_file(REFUGE_DEFAULTS "/" + name);
  };
  ship("creatures.yml");
  const Content content =
      read_content([&](const std::string& name) { return Entry::parse(name, ship(name)); });
  testing::TestServer server{RAMPART_MODULES, files};
  testing::FakePlayer& client = server.join("Alice");
  client.say("/refuge new " + std::to_string(seed));
  server.tick_until([&] { return !client.screen().sidebar.empty(); });

  std::cout << "Seed " << seed << "\n";
  Body body{server, client, content, std::cout};
  Country country{content, plan_land(seed, newest_generator), client.player().world()};
  Hero{body, country}.play_to(ending);

  const Story::Finale& finale = content.story.finales.at(static_cast<std::size_t>(ending));
  CHECK(body.mouse().dialog().value_or(testing::SeenDialog{}).title == finale.title.plain());
  // People need longer, since they must search and read. The bot gives up after four hours.
  CHECK(body.minutes() > 60);
}

TEST_CASE("a player plays from the first morning to the silence") {
  play_through(7, Ending::silence);
}

TEST_CASE("a player plays from the first morning to the awakening") {
  play_through(8, Ending::awakening);
}

TEST_CASE("other lands can be played through", "[.seeds]") {
  for (const int seed : {2, 4, 5}) {
    DYNAMIC_SECTION(seed) {
      play_through(seed, seed % 2 == 0 ? Ending::awakening : Ending::silence);
    }
  }
}

}  // namespace
}  // namespace rampart::refuge::bot
