#include "server/net/sockets.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

// Without this limit the kernel queues megabytes for each client that has stopped reading, where
// our own limits do not see them. Bytes in flight do not count, so a distant client is no slower.
constexpr int most_unsent_in_kernel = 256 << 10;

void set_option(const Descriptor& socket, int level, int option, int value) {
  setsockopt(socket.get(), level, option, &value, sizeof value);
}

}  // namespace

Descriptor listen_on(const ListeningPlace& place, Transport transport) {
  auto [host, port, host_key, port_key] = place;
  // An IPv6 socket serves IPv4 too, but some containers have no IPv6.
  if (host.empty()) host = Descriptor{socket(AF_INET6, SOCK_STREAM, 0)} ? "::" : "0.0.0.0";
  const AddressInfo found = resolve(host, port, host_key);
  const bool is_tcp = transport == Transport::tcp;
  Descriptor listening{socket(
      found->ai_family, (is_tcp ? SOCK_STREAM : SOCK_DGRAM) | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  set_option(listening, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  if (is_tcp) {
    // For UDP, this would let two servers share a port unnoticed.
    set_option(listening, SOL_SOCKET, SO_REUSEADDR, 1);
    // Accepted sockets inherit these two options.
    set_option(listening, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(listening, IPPROTO_TCP, TCP_NOTSENT_LOWAT, most_unsent_in_kernel);
  }
  if (bind(listening.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      (is_tcp && listen(listening.get(), SOMAXCONN) != 0)) {
    const int error = errno;
    const std::string advice = error == EADDRINUSE
                                   ? fmt::format("stop the other server or change {}", port_key)
                                   : fmt::format("check {} and {}", host_key, port_key);
    throw std::runtime_error(fmt::format("cannot listen on port {} of {}: {}; {}", port, host,
                                         std::strerror(error), advice));
  }
  return listening;
}

std::string local_address(const Descriptor& socket) {
  Endpoint local;
  getsockname(socket.get(), local.get(), &local.size);
  return address_of(*local.get());
}

}  // namespace rampart::server
