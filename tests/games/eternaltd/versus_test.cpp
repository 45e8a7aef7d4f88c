// Waiting for a match of versus, and the ways to leave one.
#include "yard.hpp"

namespace rampart::testing {
namespace {

void drop(const Visitor& player) {
  player.client.disconnect();
  player.server.tick(3);
}

/// Logs the player in.
std::string rating_of(TestServer& server, const std::string& name) {
  const Visitor player{server, name};
  server.tick(2);
  return player.ask("/etd versus rating", "Versus rating: ").substr(15);
}

struct Duel {
  Duel() {
    for (const Visitor* player : {&ann, &bob}) {
      player->client.say("/etd versus");
      player->await_game();
    }
    server.tick_until([&] { return any_contains(bob.screen.sidebar, "Round"); });
  }

  TestServer server{RAMPART_MODULES, Yard{}.files()};
  const Defender ann{server, "Ann"}, bob{server, "Bob"};
};

TEST_CASE_METHOD(Duel, "only the first in the queue is offered the computer") {
  CHECK(any_contains(ann.screen.chat, "Nobody to play?"));
  CHECK_FALSE(any_contains(bob.screen.chat, "Nobody to play?"));
  const Visitor cid{server, "Cid"};
  cid.client.say("/etd versus computer fácil");
  cid.await_game();
  server.tick(5);
  CHECK_FALSE(any_contains(cid.screen.chat, "Nobody to play?"));
}

TEST_CASE_METHOD(Duel, "if both sides disconnect, the one that left first has lost") {
  const bool is_ann_first = GENERATE(true, false);
  drop(is_ann_first ? ann : bob);
  drop(is_ann_first ? bob : ann);
  SECTION("as soon as one of them is back") {}
  SECTION("or after a minute") {
    server.tick(1210);
    server.restart();
  }
  CHECK(rating_of(server, is_ann_first ? "Ann" : "Bob") == "984. Won 0, lost 1, drawn 0.");
  server.tick(1210);
  CHECK(rating_of(server, is_ann_first ? "Bob" : "Ann") == "1016. Won 1, lost 0, drawn 0.");
}

TEST_CASE_METHOD(Duel, "a stop or a reload of the server costs nobody rating") {
  if (GENERATE(false, true)) drop(ann);
  if (GENERATE(false, true)) {
    server.reload();
    server.tick(1210);
  }
  server.restart();
  server.tick(1210);
  for (const char* name : {"Ann", "Bob"}) {
    CHECK(rating_of(server, name) == "1000. Won 0, lost 0, drawn 0.");
  }
}

TEST_CASE_METHOD(Duel, "no command changes the pace of a contest, or leaves it by surprise") {
  const Defender cid{server, "Cid"};
  cid.enter();
  cid.ask("/etd invite Ann", "Ann");
  const World* contest = &ann.client.player().world();
  for (const std::string form :
       {"pause", "speed 4", "start", "call", "auto", "forfeit", "invite Cid", "summary"}) {
    ann.ask("/etd " + form, "That does not work in this game");
  }
  for (const std::string form :
       {"join yard", "resume", "rewind x", "spectate Cid", "accept Cid", "daily", "replay yard",
        "versus", "versus 2v2", "versus computer"}) {
    CAPTURE(form);
    ann.screen.chat.clear();
    ann.client.say("/etd " + form);
    server.tick(5);
    CHECK(any_contains(ann.screen.chat, "game"));
    REQUIRE(&ann.client.player().world() == contest);
  }
}

TEST_CASE_METHOD(Duel, "from the overlook, only the aimed tower has a label") {
  const Location overlook = ann.client.player().location();
  const auto labels = [&] {
    return std::ranges::count_if(ann.client.entities(), [](const SeenEntity& entity) {
      return contains(entity.text, "Basic Tower Level 1");
    });
  };
  const int first_column = overlook.position.x > 31 ? 12 : 0;
  for (const int column : {2, 3}) ann.use("Basic Tower", {first_column + column, 5});
  server.tick(10);
  REQUIRE(labels() == 2);
  ann.client.move_to(overlook);
  server.tick(10);
  CHECK(labels() == 0);
}

}  // namespace
}  // namespace rampart::testing
