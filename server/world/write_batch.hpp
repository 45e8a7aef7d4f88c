#pragma once

#include <vector>

namespace rampart::server {

class Connection;
class HostedWorld;

/// Finishes the ticks of a worker's worlds in groups, so that their output is encrypted together.
class WriteBatch {
 public:
  /// Takes a world that has just ticked. One with nothing to encrypt is finished at once.
  void add(HostedWorld& world);
  /// Finishes the worlds that are left.
  void finish();

 private:
  std::vector<HostedWorld*> worlds_;
  std::vector<Connection*> connections_;
};

}  // namespace rampart::server
