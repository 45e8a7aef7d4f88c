#pragma once

#include <sys/socket.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "server/base/descriptor.hpp"

namespace rampart::server {

/// Has room for an address of any family.
struct Endpoint {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
};

struct ListeningPlace {
  /// An empty host stands for every address.
  std::string host;
  int port = 0;
  /// These name the settings that the host and port come from, for error messages.
  std::string_view host_key, port_key;
};

enum class Transport : std::uint8_t { tcp, udp };

/// Returns a non-blocking socket. Throws std::runtime_error if it cannot listen there.
Descriptor listen_on(const ListeningPlace& place, Transport transport);

/// Returns the socket's own `host:port`.
std::string local_address(const Descriptor& socket);

}  // namespace rampart::server
