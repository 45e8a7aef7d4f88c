#pragma once

#include <functional>
#include <string>

#include "server/base/descriptor.hpp"
#include "server/base/log_quota.hpp"
#include "server/base/loop.hpp"
#include "server/net/sockets.hpp"

namespace rampart::server {

/// Listens on a port, and accepts its connections.
class Acceptor {
 public:
  /// Gets a non-blocking socket and its peer's address.
  using Handler = std::function<void(Descriptor, std::string)>;

  /// Throws std::runtime_error if it cannot listen there.
  Acceptor(Loop& loop, const ListeningPlace& place, Handler on_connection);

  /// Returns `host:port`. If the port was 0, it has the one that the system chose.
  std::string address() const { return local_address(socket_); }

 private:
  void accept_waiting();

  Descriptor socket_;
  Watch watch_;
  Timer pause_;
  LogQuota pause_lines_;
  Handler on_connection_;
};

}  // namespace rampart::server
