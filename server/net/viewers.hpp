#pragma once

#include <span>

#include "server/net/connection.hpp"

namespace rampart::server {

/// Orders connections so that those whose packets have the same bytes are neighbours.
inline auto encoding_key(const Connection& connection) {
  return std::pair{connection.version().index, connection.encoding().language};
}

/// Connections that get the same packets. Each is encoded once for a run of equal encodings.
struct Viewers {
  std::span<Connection* const> connections;
  const Connection* except = nullptr;

  template <class Packet>
  void send(const Packet& packet) const {
    const Connection* source = nullptr;
    protocol::Bytes frame;
    for (Connection* connection : connections) {
      if (connection == except) continue;
      if (source != nullptr && encoding_key(*source) == encoding_key(*connection)) {
        connection->send_encoded(frame);
      } else {
        frame = connection->send(packet);
        source = connection;
      }
    }
  }
};

}  // namespace rampart::server
