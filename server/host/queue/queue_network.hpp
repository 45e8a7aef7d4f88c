#pragma once

#include <map>
#include <string>

#include "server/host/network/relocation.hpp"
#include "server/host/queue/seating.hpp"

namespace rampart::server {

class GameQueue;

/// Joins up those who wait for one game on different servers. Every second each server names its
/// rooms that have space. The players of a room with too few to start go to a fuller one, or to one
/// as full on a server with a lower id. For the control thread alone.
class QueueNetwork {
 public:
  QueueNetwork(Loop& control, const Registry& registry, Peers& peers, Relocation& relocation);
  QueueNetwork(const QueueNetwork&) = delete;

 private:
  void keep_offering();
  void consider(const GameQueue& queue, ServerId server, int seats);

  const Registry& registry_;
  Peers& peers_;
  Relocation& relocation_;
  /// Nobody is sent again before this time, in case the proxy could not move them.
  std::map<Uuid, Clock::time_point> on_their_way_;
  Timer timer_;
};

}  // namespace rampart::server
