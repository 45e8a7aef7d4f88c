#include "server/net/acceptor.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "server/net/addresses.hpp"
#include "server/runtime/log.hpp"

namespace rampart::server {
namespace {

constexpr int accepts_per_turn = 64;
constexpr std::chrono::seconds pause_when_exhausted{1};

struct Endpoint {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
  std::string to_string() {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(get(), size, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return with_port(canonical_ip(host.data()).value_or(""), std::stoi(port.data()));
  }
};

void set_option(const Descriptor& socket, int level, int option, int value) {
  setsockopt(socket.get(), level, option, &value, sizeof value);
}

Descriptor listen_on(const Acceptor::Place& place) {
  auto [host, port, host_key, port_key] = place;
  // An IPv6 socket serves IPv4 too, but some containers have no IPv6.
  if (host.empty()) host = Descriptor{socket(AF_INET6, SOCK_STREAM, 0)} ? "::" : "0.0.0.0";
  const AddressInfo found = resolve(host, port, host_key);
  Descriptor listening{socket(found->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  set_option(listening, SOL_SOCKET, SO_REUSEADDR, 1);
  set_option(listening, IPPROTO_IPV6, IPV6_V6ONLY, 0);
  if (bind(listening.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      listen(listening.get(), SOMAXCONN) != 0) {
    const int error = errno;
    const std::string advice = error == EADDRINUSE
                                   ? fmt::format("stop the other server or change {}", port_key)
                                   : fmt::format("check {} and {}", host_key, port_key);
    throw std::runtime_error(fmt::format("cannot listen on port {} of {}: {}; {}", port, host,
                                         std::strerror(error), advice));
  }
  return listening;
}

}  // namespace

Acceptor::Acceptor(Loop& loop, const Place& place, Handler on_connection)
    : socket_(listen_on(place)),
      watch_(loop, socket_.get()),
      pause_(loop),
      on_connection_(std::move(on_connection)) {
  watch_.when_readable([this] { accept_waiting(); });
}

std::string Acceptor::address() const {
  Endpoint local;
  getsockname(socket_.get(), local.get(), &local.size);
  return local.to_string();
}

void Acceptor::accept_waiting() {
  for (int count = 0; count < accepts_per_turn; ++count) {
    Endpoint peer;
    Descriptor socket{accept4(socket_.get(), peer.get(), &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC)};
    if (!socket && (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)) {
      log::warning("Accepting no connections for a moment: {}", std::strerror(errno));
      pause_.after(pause_when_exhausted, [this] { accept_waiting(); });
      return;
    }
    if (!socket) break;
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    on_connection_(std::move(socket), peer.to_string());
  }
  watch_.when_readable([this] { accept_waiting(); });
}

}  // namespace rampart::server
