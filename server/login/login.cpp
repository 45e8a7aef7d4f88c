#include "server/login/login.hpp"

#include "protocol/codec/error.hpp"
#include "server/base/log.hpp"
#include "server/login/other_versions.hpp"
#include "server/net/addresses.hpp"
#include "server/net/disconnect_queue.hpp"

namespace rampart::server {
namespace {

using protocol::State;

constexpr std::chrono::seconds liveness_period{1};
// These limit the whole login, after inflating. A vanilla client sends a dozen packets, and a
// keep-alive every 5 s while it loads a pack.
constexpr std::size_t most_packets = 1024, most_packet_bytes = 512 << 10;

std::string address_in(const protocol::Handshake& handshake) {
  // Mod loaders append a marker after a NUL, and an SRV record's host ends in a dot.
  std::string host = handshake.host.substr(0, handshake.host.find('\0'));
  if (host.ends_with('.')) host.pop_back();
  return with_port(host, handshake.port);
}

}  // namespace

Login::Login(LoginServer& login_server, const LoginParts& parts, Connection connection)
    : login_server_(login_server),
      parts_(parts),
      connection_(std::move(connection)),
      watch_(std::in_place, parts_.control, connection_.descriptor()),
      liveness_(parts_.control),
      deadline_(Clock::now() + time_to_log_in),
      address_(connection_.address()),
      ip_(ip_of(address_)) {}

void Login::start() {
  slot_ = parts_.admission.count_pending(network_of(ip_), resume(&Login::evict));
  liveness_.after(liveness_period, resume(&Login::check_liveness));
  const bool has_header = any_contains(parts_.settings.load_balancers, network_of(ip_));
  watch_->when_readable(resume(has_header ? &Login::read_header : &Login::read_first));
}

void Login::read_first() {
  using Opening = Connection::Opening;
  const Opening opening = connection_.opening();
  if (opening == Opening::handshake) return read();
  if (opening == Opening::proxy_header) return drop_stray_header();
  if (opening == Opening::http) {
    return login_server_.serve_http(end().take_socket(), network_of(ip_));
  }
  if (parts_.settings.enable_status) {
    const bool with_version = opening == Opening::legacy_ping;
    connection_.send_encoded(login_server_.server_list().legacy_answer(with_version).bytes());
  }
  parts_.disconnects.close(end(), {});
}

void Login::read() {
  if (!connection_.receive()) {
    note_hang_up();
    end();
    return;
  }
  while (const auto frame = connection_.next_packet()) {
    count(*frame);
    switch (connection_.state()) {
      case State::handshake:
        handle_in<State::handshake>(*frame);
        break;
      case State::status:
        handle_in<State::status>(*frame);
        break;
      case State::login:
        handle_in<State::login>(*frame);
        break;
      default:
        handle_in<State::configuration>(*frame);
    }
    if (!watch_) return;
  }
  watch_->when_readable(resume(&Login::read));
}

template <State state>
void Login::handle_in(protocol::Bytes frame) {
  std::visit([this](const auto& packet) { handle(packet); },
             protocol::decode<state>(connection_.version(), frame));
}

void Login::count(protocol::Bytes frame) {
  packet_bytes_ += frame.size();
  if (++packets_ > most_packets || packet_bytes_ > most_packet_bytes) {
    throw protocol::Error(
        fmt::format("a login may send {} packets and {} bytes", most_packets, most_packet_bytes));
  }
}

void Login::evict() {
  refuse_with("login.crowded");
}

void Login::write() {
  if (!connection_.flush()) {
    end();
  } else if (connection_.has_unsent() && !std::exchange(awaits_writable_, true)) {
    watch_->when_writable([this, keep = weak_from_this()] {
      const auto self = keep.lock();
      awaits_writable_ = false;
      write();
    });
  }
}

void Login::expect(Awaiting packet) const {
  if (awaiting_ != packet) throw protocol::Error("a packet came out of order");
}

void Login::check_liveness() {
  const auto now = Clock::now();
  const bool configuring =
      connection_.state() == State::configuration && awaiting_ != Awaiting::finish;
  if (now > deadline_ || (configuring && !keep_alive_.poll(connection_, now))) {
    refuse_with("kick.timed_out");
  } else {
    liveness_.after(liveness_period, resume(&Login::check_liveness));
  }
}

void Login::refuse_with(std::string_view message, std::vector<TextArgument> arguments,
                        std::string_view cause) {
  outcome_ = message.substr(message.find('.') + 1);
  refuse(parts_.say(message, std::move(arguments)), cause);
}

void Login::refuse(const Text& reason, std::string_view cause) {
  if (!watch_) return;
  if (outcome_.empty()) outcome_ = "other";
  // Scanners never give a name, and would fill the log.
  if (!profile_.name.empty() && login_server_.refusal_lines().allows_line()) {
    log::info("Refused {} ({}): {}", profile_.name, shown_address(),
              cause.empty() ? reason.plain() : cause);
  }
  // A client switches state on reading the end of one, before it says so.
  if (awaiting_ == Awaiting::acknowledgement) connection_.enter(State::configuration);
  if (awaiting_ == Awaiting::finish) connection_.enter(State::play);
  parts_.disconnects.close(end(), reason);
}

std::string_view Login::shown_address() const {
  return parts_.settings.log_ips ? std::string_view{address_} : withheld_address;
}

Connection Login::end() {
  if (connection_.state() >= State::login) {
    login_server_.tally().add(outcome_.empty() ? "abandoned" : outcome_);
  }
  watch_.reset();
  over_.request_stop();
  slot_ = {};
  login_server_.forget(*this);
  return std::move(connection_);
}

// These handle the handshake and the server list.

void Login::handle(const protocol::Handshake& handshake) {
  const protocol::Version* version = protocol::find_version(handshake.protocol);
  connection_.set_version(version != nullptr ? *version : version_for_translators());
  server_address_ = address_in(handshake);
  const bool asks_status = handshake.intent == protocol::Handshake::Intent::status;
  was_transferred_ = handshake.intent == protocol::Handshake::Intent::transfer;
  connection_.enter(asks_status ? State::status : State::login);
  awaiting_ = asks_status ? Awaiting::status_request : Awaiting::hello;
  if (!asks_status) note_forwarding(handshake.host);
  if (!asks_status && version == nullptr) {
    outcome_ = "unsupported_version";
    refuse(version_advice(parts_.say));
  } else if (was_transferred_ && !parts_.settings.accepts_transfers) {
    refuse_with("login.no_transfers");
  }
}

void Login::handle(const protocol::StatusRequest& /*request*/) {
  expect(Awaiting::status_request);
  if (!parts_.settings.enable_status) return parts_.disconnects.close(end(), {});
  awaiting_ = Awaiting::ping;
  connection_.send(
      protocol::StatusResponse{login_server_.server_list().json(connection_.version())});
}

void Login::handle(const protocol::PingRequest& ping) {
  connection_.send(protocol::PongResponse{ping.time});
  parts_.disconnects.close(end(), {});
}

}  // namespace rampart::server
