// This part of a login hears what a load balancer or a proxy says of the player.
#include "protocol/codec/error.hpp"
#include "server/base/log.hpp"
#include "server/login/bungeeguard.hpp"
#include "server/login/login.hpp"
#include "server/net/addresses.hpp"
#include "server/net/proxy_header.hpp"

namespace rampart::server {

// The PROXY protocol.

// Only the header is taken off the socket, since a web server may have to read what follows.
void Login::read_header() try {
  const auto bytes = connection_.peek(largest_proxy_header);
  if (!bytes) {
    end();
    return;
  }
  const std::size_t taken = header_.size();
  const auto header = read_proxy_header(header_.append(*bytes));
  connection_.skip((header ? header->size : header_.size()) - taken);
  if (!header) return watch_->when_readable(resume(&Login::read_header));
  if (!header->client.empty()) {
    address_ = header->client;
    ip_ = ip_of(address_);
    slot_ = {};
    slot_ = parts_.admission.count_pending(network_of(ip_), resume(&Login::evict));
  }
  watch_->when_readable(resume(&Login::read_first));
} catch (const protocol::Error& fault) {
  if (login_server_.proxy_lines().allows_line()) {
    log::warning("Dropped a connection from {}, which is in proxy-protocol-addresses: {}",
                 shown_address(), fault.what());
  }
  end();
}

void Login::drop_stray_header() {
  if (login_server_.proxy_lines().allows_line()) {
    log::warning(
        "Dropped a connection from {} for its PROXY header; if that is your load balancer, add it "
        "to proxy-protocol-addresses",
        shown_address());
  }
  end();
}

// Forwarding that is not turned on.

void Login::note_forwarding(std::string host) {
  if (!has_bungeecord_forwarding(host)) return;
  if (parts_.settings.forwarding == Settings::Forwarding::bungeeguard) {
    forwarded_host_ = std::move(host);
  } else if (login_server_.proxy_lines().allows_line()) {
    log::warning(
        "Ignored BungeeCord's forwarding from {}; if that is your proxy, give it BungeeGuard and "
        "set bungeeguard-forwarding",
        shown_address());
  }
}

// A proxy with modern forwarding says nothing unasked, and hangs up where a client would go on.
void Login::note_hang_up() {
  const Settings& settings = parts_.settings;
  // Clients hang up at the key too, when their session has expired, but seldom from a private
  // network.
  const bool may_be_proxy =
      awaiting_ == Awaiting::acknowledgement ||
      (awaiting_ == Awaiting::key && any_contains(settings.shared_addresses, network_of(ip_)));
  if (!may_be_proxy || settings.forwarding_secret || !login_server_.proxy_lines().allows_line()) {
    return;
  }
  log::info(
      "{} ({}) hung up as a proxy does whose forwarding is not turned on here; behind Velocity or "
      "Gate, set velocity-forwarding",
      profile_.name, shown_address());
}

// Forwarding that is.

// BungeeCord tries its next server only if the reason has the word "outdated".
void Login::refuse_for_drain() {
  const bool for_bungeecord = parts_.settings.forwarding == Settings::Forwarding::bungeeguard;
  outcome_ = "draining";
  refuse(parts_.say(for_bungeecord ? "login.draining_for_bungeecord" : "login.draining"));
}

template <class Read>
void Login::accept_forwarding(const Read& read) {
  try {
    auto [ip, profile] = read(parts_.settings.forwarding_secret.value());
    address_ = ip_ = std::move(ip);
    profile_ = std::move(profile);
  } catch (const protocol::Error& fault) {
    return refuse_with("login.bad_forwarding", {}, fmt::format("bad forwarding: {}", fault.what()));
  }
  if (admit_attempt()) claim_player();
}

void Login::check_forwarding() {
  if (parts_.settings.forwarding == Settings::Forwarding::velocity) {
    connection_.send(forwarding_query());
    awaiting_ = Awaiting::forwarding;
  } else if (forwarded_host_.empty()) {
    refuse_with("login.not_forwarded", {}, "not through a proxy with ip_forward and BungeeGuard");
  } else {
    accept_forwarding([this](std::string_view tokens) {
      ForwardedPlayer player = read_bungeeguard(forwarded_host_, tokens);
      player.profile.name = profile_.name;
      return player;
    });
  }
}

void Login::handle(const protocol::LoginAnswer& answer) {
  expect(Awaiting::forwarding);
  awaiting_ = Awaiting::server;
  if (!answer.understood || answer.id != forwarding_query().id) {
    return refuse_with("login.not_forwarded", {}, "not through a proxy with modern forwarding");
  }
  accept_forwarding([&](std::string_view secret) { return read_forwarding(answer.data, secret); });
}

}  // namespace rampart::server
