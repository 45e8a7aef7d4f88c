#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "plugins/api/player.hpp"
#include "server/base/lease.hpp"

namespace rampart::server {

struct Staying {};
struct ToHome {
  /// With a seat, the traveller goes to that copy of the hub, and else to the first with room.
  int copy = 0;
  std::shared_ptr<Lease> seat;
};
struct ToGame {
  std::shared_ptr<Map> map;
  GameFactory make_game;
  OnTravelRefusal on_refusal;
};
struct ToWorld {
  std::shared_ptr<const WorldLink> link;
  std::function<void(Player&)> on_arrival;
  OnTravelRefusal on_refusal;
  /// Unless it is nil, the traveller comes as an observer of this player.
  Uuid watched{};
};
struct ToExit {
  Text reason;
};
/// Where a player goes at the end of the tick.
using Destination = std::variant<Staying, ToHome, ToGame, ToWorld, ToExit>;

}  // namespace rampart::server
