#include "server/admin/ping.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <stdexcept>

#include "protocol/codec/numbers.hpp"
#include "protocol/packets/status.hpp"
#include "server/base/loop.hpp"
#include "server/net/addresses.hpp"
#include "server/net/connection.hpp"
#include "server/net/proxy_header.hpp"
#include "server/net/sockets.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::seconds patience{3};
constexpr std::string_view stamp = "pingpong";

void wait_for(int socket, short event, Clock::time_point deadline) {
  pollfd source{socket, event};
  const auto left = static_cast<int>((deadline - Clock::now()) / std::chrono::milliseconds{1});
  if (poll(&source, 1, std::max(left, 0)) != 1) throw std::runtime_error("timed out");
}

void exchange(const std::string& host, const Settings& settings) {
  const auto deadline = Clock::now() + patience;
  const AddressInfo target = resolve(host, settings.server_port, "server-ip");
  Descriptor connecting{socket(target->ai_family, SOCK_STREAM | SOCK_NONBLOCK, 0)};
  // The result is ignored, since a failure to connect shows in the first write.
  std::ignore = connect(connecting.get(), target->ai_addr, target->ai_addrlen);
  wait_for(connecting.get(), POLLOUT, deadline);

  const auto codecs = std::make_unique<Codecs>();
  const Network own_address = network_of(ip_of(local_address(connecting)));
  Connection server{std::move(connecting), host, *codecs};
  if (any_contains(settings.load_balancers, own_address)) {
    server.send_encoded(protocol::bytes_of(own_proxy_header));
  }
  server.send(protocol::Handshake{server.version().protocol, host,
                                  static_cast<std::uint16_t>(settings.server_port)});
  server.enter(protocol::State::status);
  if (settings.enable_status) server.send(protocol::StatusRequest{});
  server.send(
      protocol::PingRequest{protocol::load<std::int64_t>(protocol::bytes_of(stamp).data())});
  if (!server.flush()) throw std::system_error(errno, std::generic_category());

  // This state has a larger size limit, which the server's answer needs.
  server.enter(protocol::State::configuration);
  for (;;) {
    wait_for(server.descriptor(), POLLIN, deadline);
    if (!server.receive()) throw std::runtime_error("it hung up");
    while (const auto packet = server.next_packet()) {
      if (protocol::text_of(*packet).ends_with(stamp)) return;
    }
  }
}

}  // namespace

void ping(const Settings& settings) {
  const std::string host = settings.server_ip.empty() ? "127.0.0.1" : settings.server_ip;
  try {
    exchange(host, settings);
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("no answer from {}: {}",
                                         with_port(host, settings.server_port), failure.what()));
  }
}

}  // namespace rampart::server
