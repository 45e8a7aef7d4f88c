#include "server/login/login.hpp"

#include "protocol/codec/error.hpp"
#include "server/admin/operators.hpp"
#include "server/login/status.hpp"
#include "server/net/farewells.hpp"
#include "server/player/names.hpp"
#include "server/player/session.hpp"
#include "server/storage/storage.hpp"
#include "server/world/travel.hpp"

namespace rampart::server {
namespace {

using protocol::State;

constexpr std::chrono::seconds time_to_log_in{30}, liveness_period{1};
// The player has a prompt to read, and then a download to wait for.
constexpr std::chrono::minutes time_to_load_pack{10};
constexpr std::size_t challenge_size = 4;

std::string address_in(const protocol::Handshake& handshake) {
  // Mod loaders append a marker after a NUL, and an SRV record's host ends in a dot.
  std::string host = handshake.host.substr(0, handshake.host.find('\0'));
  if (host.ends_with('.')) host.pop_back();
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  return fmt::format("{}:{}", host, handshake.port);
}

}  // namespace

Login::Login(Gate& gate, Connection connection)
    : gate_(gate),
      services_(gate.services()),
      connection_(std::move(connection)),
      watch_(std::in_place, services_.control, connection_.descriptor()),
      liveness_(services_.control),
      deadline_(Clock::now() + time_to_log_in) {}

template <class... Arguments>
auto Login::resume(void (Login::*step)(Arguments...)) {
  return [weak = weak_from_this(), step](Arguments... arguments) {
    const auto self = weak.lock();
    if (!self || !self->watch_) return;
    try {
      (*self.*step)(std::forward<Arguments>(arguments)...);
    } catch (const std::exception& failure) {
      self->refuse(self->services_.say("kick.bad_packet", {{"cause", failure.what()}}));
    }
    if (self->watch_) self->write();
  };
}

void Login::start() {
  liveness_.after(liveness_period, resume(&Login::check_liveness));
  watch_->when_readable(resume(&Login::read_first));
}

void Login::read_first() {
  connection_.speaks_http() ? gate_.serve_http(end().take_socket()) : read();
}

void Login::read() {
  if (!connection_.receive()) {
    end();
    return;
  }
  while (const auto frame = connection_.next_packet()) {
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
    refuse(services_.say("kick.timed_out"));
  } else {
    liveness_.after(liveness_period, resume(&Login::check_liveness));
  }
}

void Login::refuse(const Text& reason, std::string_view cause) {
  if (!watch_) return;
  // Scanners never give a name, and would fill the log.
  if (!profile_.name.empty()) {
    log::info("Refused {} ({}): {}", profile_.name, connection_.address(),
              cause.empty() ? reason.plain() : cause);
  }
  // The client has switched on reading the end of the configuration, before it says so.
  if (awaiting_ == Awaiting::finish) connection_.enter(State::play);
  services_.farewells.close(end(), reason);
}

Connection Login::end() {
  watch_.reset();
  gate_.forget(*this);
  return std::move(connection_);
}

// The server list.

void Login::handle(const protocol::Handshake& handshake) {
  const protocol::Version* version = protocol::find_version(handshake.protocol);
  if (version != nullptr) connection_.set_version(*version);
  server_address_ = address_in(handshake);
  const bool asks_status = handshake.intent == protocol::Handshake::Intent::status;
  connection_.enter(asks_status ? State::status : State::login);
  awaiting_ = asks_status ? Awaiting::status_request : Awaiting::hello;
  if (!asks_status && version == nullptr) {
    refuse(services_.say("login.unsupported_version", {{"releases", served_releases()}}));
  }
}

void Login::handle(const protocol::StatusRequest& /*request*/) {
  expect(Awaiting::status_request);
  awaiting_ = Awaiting::ping;
  connection_.send(protocol::StatusResponse{status_json(connection_.version(), services_.settings,
                                                        services_.directory.entries().size())});
}

void Login::handle(const protocol::PingRequest& ping) {
  connection_.send(protocol::PongResponse{ping.time});
  services_.farewells.close(end(), {});
}

// Who the player is.

void Login::handle(const protocol::LoginHello& hello) {
  expect(Awaiting::hello);
  awaiting_ = Awaiting::server;
  if (!is_player_name(hello.name)) return refuse(services_.say("login.bad_name"));
  profile_.name = hello.name;
  if (Authenticator* authenticator = gate_.authenticator()) {
    authenticator->with_public_key(resume(&Login::request_encryption));
  } else {
    profile_.id = offline_uuid(hello.name);
    claim_player();
  }
}

void Login::request_encryption(const Bytes& public_key) {
  challenge_ = random_bytes(challenge_size);
  connection_.send(protocol::EncryptionRequest{public_key, challenge_});
  awaiting_ = Awaiting::key;
}

void Login::handle(const protocol::EncryptionResponse& response) {
  expect(Awaiting::key);
  awaiting_ = Awaiting::server;
  gate_.authenticator()->open_secret(response.secret, response.challenge, challenge_,
                                     resume(&Login::encrypt));
}

void Login::encrypt(const std::optional<Bytes>& secret) {
  if (!secret) throw protocol::Error("the encryption challenge was not met");
  connection_.enable_encryption(std::span{*secret}.first<protocol::Cipher::secret_size>());
  gate_.authenticator()->verify(profile_.name, *secret, resume(&Login::follow));
}

void Login::follow(const Verdict& verdict) {
  if (const auto* refusal = std::get_if<Refusal>(&verdict)) {
    return refuse(services_.say(refusal->message), refusal->cause);
  }
  profile_ = std::get<Profile>(verdict);
  claim_player();
}

void Login::claim_player() {
  const auto& online = services_.directory.entries();
  const auto* privileges = services_.operators.find(profile_.id);
  if (std::ssize(online) >= services_.settings.max_players && !online.contains(profile_.id) &&
      (privileges == nullptr || !privileges->bypasses_player_limit)) {
    return refuse(services_.say("login.full"));
  }
  const auto refuse_later = [weak = weak_from_this()](const Text& reason) {
    if (const auto self = weak.lock()) self->refuse(reason);
  };
  services_.directory.claim(
      {profile_.id, profile_.name, resume(&Login::load_player), refuse_later});
}

void Login::load_player(Presence presence) {
  presence_ = std::move(presence);
  const PlayerState newcomer{.game_mode = services_.settings.game_mode};
  services_.storage.ask(
      "load the data of " + profile_.name,
      [profile = profile_, newcomer](Database& database) {
        return database.load(profile).value_or(newcomer);
      },
      services_.control, resume(&Login::finish_login));
}

void Login::finish_login(const std::optional<PlayerState>& state) {
  if (!state) return refuse(services_.say("kick.storage"));
  state_ = *state;
  if (const int threshold = services_.settings.compression_threshold; threshold >= 0) {
    connection_.send(protocol::SetCompression{threshold});
    connection_.enable_compression(threshold);
  }
  connection_.send(protocol::LoginFinished{profile_, gate_.session_id()});
  awaiting_ = Awaiting::acknowledgement;
}

// What the client must know before it plays.

void Login::handle(const protocol::LoginAcknowledged& /*acknowledgement*/) {
  expect(Awaiting::acknowledgement);
  connection_.enter(State::configuration);
  connection_.send(protocol::Brand{"Rampart"});
  connection_.send(protocol::EnabledFeatures{});
  connection_.send(protocol::OfferKnownPacks{});
  awaiting_ = Awaiting::known_packs;
}

void Login::handle(const protocol::ClientInformation& information) {
  client_ = information;
  connection_.set_language(information.language);
}

void Login::handle(const protocol::KeepAliveReply& reply) {
  keep_alive_.accept(reply, Clock::now());
}

void Login::handle(const protocol::KnownPacks& packs) {
  expect(Awaiting::known_packs);
  const bool has_core = packs.has_core(connection_.version());
  if (!has_core && !connection_.version().has_registry_bodies) {
    return refuse(services_.say("login.no_core_pack"));
  }
  connection_.send_encoded(gate_.registries(connection_.encoding(), has_core));
  if (!services_.settings.resource_pack) return finish_configuration();
  connection_.send(protocol::PushPack{*services_.settings.resource_pack});
  awaiting_ = Awaiting::pack_status;
  deadline_ = Clock::now() + time_to_load_pack;
}

void Login::handle(const protocol::PackResponse& response) {
  const auto& pack = services_.settings.resource_pack;
  if (awaiting_ != Awaiting::pack_status || response.id != pack->id) return;
  if (pack->required && response.status == PackStatus::declined) {
    refuse(services_.say("kick.pack_required"));
  } else if (is_final(response.status)) {
    packs_.push_back({*pack, response.status});
    finish_configuration();
  }
}

void Login::finish_configuration() {
  connection_.send(protocol::FinishConfiguration{});
  awaiting_ = Awaiting::finish;
  deadline_ = Clock::now() + time_to_log_in;
}

void Login::handle(const protocol::ConfigurationFinished& /*finished*/) {
  expect(Awaiting::finish);
  connection_.enter(State::play);
  log::info("{} joined from {} as {}, with Minecraft {}", profile_.name, connection_.address(),
            profile_.id.to_string(), connection_.version().releases.front());
  const bool is_operator = services_.operators.find(profile_.id) != nullptr;
  services_.travel.to_hub(std::make_unique<Session>(
      services_, Arrival{end(), std::move(profile_), std::move(presence_), std::move(state_),
                         client_, is_operator, std::move(server_address_), std::move(packs_)}));
}

}  // namespace rampart::server
