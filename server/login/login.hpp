#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "protocol/packets/decode.hpp"
#include "server/host/travel/directory.hpp"
#include "server/login/login_server.hpp"
#include "server/net/keep_alive.hpp"
#include "server/storage/player_state.hpp"

namespace rampart::server {

/// Handles one connection from its handshake to the end of its configuration, or of its status
/// query. login_identity.cpp and login_configuration.cpp have the two later stages, and
/// login_proxy.cpp has what concerns a proxy or a load balancer.
class Login : public std::enable_shared_from_this<Login> {
 public:
  Login(LoginServer& login_server, const LoginParts& parts, Connection connection);

  void start();
  void refuse(const Text& reason, std::string_view cause = {});

 private:
  static constexpr std::chrono::seconds time_to_log_in{30};

  /// Names the one packet that may come next. While the server works, none may.
  enum class Awaiting : std::uint8_t {
    handshake,
    status_request,
    ping,
    hello,
    key,
    forwarding,
    server,
    acknowledgement,
    known_packs,
    pack_status,
    data,
    finish,
  };

  /// Wraps `step` in a callback that does nothing once this login has ended, and otherwise runs it
  /// and sends what it queued.
  template <class... Arguments>
  auto resume(void (Login::*step)(Arguments...));

  void read_first();
  void read();
  template <protocol::State state>
  void handle_in(protocol::Bytes frame);
  void count(protocol::Bytes frame);
  void write();
  void evict();
  void expect(Awaiting packet) const;
  void check_liveness();
  /// The key of `message` also names the outcome.
  void refuse_with(std::string_view message, std::vector<TextArgument> arguments = {},
                   std::string_view cause = {});
  std::string_view shown_address() const;

  void handle(const protocol::Ignored& /*packet*/) {}
  void handle(const protocol::Handshake& handshake);
  void handle(const protocol::StatusRequest& request);
  void handle(const protocol::PingRequest& ping);

  void read_header();
  void drop_stray_header();
  void note_forwarding(std::string host);
  void note_hang_up();
  void refuse_for_drain();
  void check_forwarding();
  void handle(const protocol::LoginAnswer& answer);
  template <class Read>
  void accept_forwarding(const Read& read);

  void handle(const protocol::LoginHello& hello);
  void request_encryption(const Bytes& public_key);
  void handle(const protocol::EncryptionResponse& response);
  void encrypt(const std::optional<Bytes>& secret);
  void follow(const Verdict& verdict);
  /// Refuses the login if its address has tried too often.
  bool admit_attempt();
  void claim_player();
  void load_player(Presence presence);
  void follow_loading(const PlayerLoader::Progress& progress);
  void finish_login();

  void handle(const protocol::LoginAcknowledged& acknowledgement);
  void handle(const protocol::ClientInformation& information);
  void handle(const protocol::KeepAliveReply& reply);
  void handle(const protocol::KnownPacks& packs);
  void handle(const protocol::PackResponse& response);
  void finish_configuration();
  void handle(const protocol::ConfigurationFinished& finished);

  Connection end();

  LoginServer& login_server_;
  const LoginParts& parts_;
  Connection connection_;
  /// The watch is empty once the login has ended.
  std::optional<Watch> watch_;
  /// This cancels what other threads are doing for the login.
  std::stop_source over_;
  bool awaits_writable_ = false;
  Timer liveness_;
  Clock::time_point deadline_;
  KeepAlive keep_alive_;
  Awaiting awaiting_ = Awaiting::handshake;
  std::string_view outcome_;
  std::size_t packets_ = 0, packet_bytes_ = 0;
  /// This counts the login among the pending ones, and later among the players of its address.
  Handle slot_;

  /// Behind a proxy, these become the player's own once the proxy has forwarded them.
  std::string address_, ip_;
  /// What has come of a PROXY header so far.
  std::string header_;
  /// The host of the handshake, if it holds BungeeCord's forwarding.
  std::string forwarded_host_;
  Bytes challenge_;
  Profile profile_;
  Presence presence_;
  PlayerState state_;
  bool is_loaded_ = false;
  protocol::ClientInformation client_;
  std::string server_address_;
  std::vector<OfferedPack> packs_;
  bool was_transferred_ = false;
};

template <class... Arguments>
auto Login::resume(void (Login::*step)(Arguments...)) {
  return [weak = weak_from_this(), step](Arguments... arguments) {
    const auto self = weak.lock();
    if (!self || !self->watch_) return;
    try {
      (*self.*step)(std::forward<Arguments>(arguments)...);
    } catch (const std::exception& failure) {
      self->refuse_with("kick.bad_packet", {{"cause", failure.what()}});
    }
    if (self->watch_) self->write();
  };
}

}  // namespace rampart::server
