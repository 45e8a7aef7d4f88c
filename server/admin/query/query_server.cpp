#include "server/admin/query/query_server.hpp"

#include <fmt/core.h>

#include <array>

#include "protocol/codec/buffer.hpp"
#include "protocol/codec/numbers.hpp"
#include "server/base/crypto.hpp"
#include "server/host/travel/directory.hpp"
#include "server/login/motd.hpp"
#include "server/login/status.hpp"
#include "server/net/addresses.hpp"
#include "server/net/sockets.hpp"

namespace rampart::server {
namespace {

// A token holds for this long at least, and twice as long at most.
constexpr std::chrono::seconds token_period{30};
// At most 800 datagrams a second are read, so a flood takes little from the logins.
constexpr int datagrams_per_turn = 16;
constexpr std::chrono::milliseconds pause_between_turns{20};

}  // namespace

QueryServer::QueryServer(const Settings& settings, Loop& control, const Directory& directory,
                         std::string_view game_address)
    : directory_(directory),
      hides_names_(settings.hide_online_players),
      fixed_status_{.motd = plain_motd(settings.motd),
                    .version = release_range(),
                    .software = "Rampart " RAMPART_VERSION,
                    .ip = settings.server_ip.empty() ? "0.0.0.0" : ip_of(game_address),
                    .max_players = settings.max_players,
                    .port = HostAndPort::parse(game_address).value().port},
      secret_(protocol::text_of(random_bytes(32))),
      socket_(
          listen_on({settings.server_ip, settings.query_port.value(), "server-ip", "query.port"},
                    Transport::udp)),
      watch_(control, socket_.get()),
      pause_(control) {
  watch_.when_readable([this] { answer_waiting(); });
}

std::string QueryServer::address() const {
  return local_address(socket_);
}

void QueryServer::answer_waiting() {
  for (int count = 0; count < datagrams_per_turn; ++count) {
    std::array<char, 32> datagram{};
    Endpoint peer;
    const auto size =
        recvfrom(socket_.get(), datagram.data(), datagram.size(), 0, peer.get(), &peer.size);
    if (size < 0) break;
    const auto request = read_query({datagram.data(), static_cast<std::size_t>(size)});
    if (!request) continue;
    if (const auto reply = answer(*request, ip_of(address_of(*peer.get())))) {
      sendto(socket_.get(), reply->data(), reply->size(), 0, peer.get(), peer.size);
    }
  }
  pause_.after(pause_between_turns, [this] { watch_.when_readable([this] { answer_waiting(); }); });
}

// A status is far larger than its request, so it must not go to a forged address.
std::optional<std::string> QueryServer::answer(const QueryRequest& request, const std::string& ip) {
  const auto now = Clock::now();
  const std::uint32_t token = token_of(ip, now);
  if (request.kind == QueryRequest::Kind::challenge) return challenge_answer(request, token);
  if (request.token != token && request.token != token_of(ip, now - token_period)) {
    return std::nullopt;
  }
  return status_answer(request,
                       status(request.kind == QueryRequest::Kind::full_status && !hides_names_));
}

std::uint32_t QueryServer::token_of(const std::string& ip, Clock::time_point time) const {
  const std::string subject = fmt::format("{} {}", ip, time.time_since_epoch() / token_period);
  return protocol::load<std::uint32_t>(hmac_sha256(protocol::bytes_of(subject), secret_).data()) >>
         1;
}

QueryStatus QueryServer::status(bool with_names) const {
  QueryStatus status = fixed_status_;
  status.online = directory_.shown_count();
  if (!with_names) return status;
  for (const auto& [id, entry] : directory_.entries()) {
    if (!directory_.is_vanished(id)) status.names.emplace_back(entry.claim.name);
  }
  return status;
}

}  // namespace rampart::server
