#pragma once

#include <string>
#include <vector>

#include "plugins/testing/catch.hpp"
#include "plugins/testing/test_server.hpp"

namespace rampart::testing {

using Lines = std::vector<std::string>;

/// What the player reads in the tick after they have said `line`.
inline Lines answer(TestServer& server, FakePlayer& player, const std::string& line) {
  player.screen().chat.clear();
  player.say(line);
  server.tick();
  return player.screen().chat;
}

inline FakePlayer& play_sample(TestServer& server, const std::string& name) {
  FakePlayer& player = server.join(name);
  answer(server, player, "/sample");
  server.tick();
  return player;
}

}  // namespace rampart::testing
