#pragma once

#include "plugins/api/world.hpp"
#include "server/host/hub/file/layout.hpp"

namespace rampart::server {

/// The entities of one fixture in one copy of the hub. A leaderboard's text is `HubSigns`'.
struct FixtureView {
  Entity display;
  /// This is what a player can click, if there is anything.
  Entity target;
  /// No honest click on the target is made from further away from the fixture's place.
  double reach = 0;
};

FixtureView show_fixture(World& world, const Fixture& fixture);

}  // namespace rampart::server
