// This stage of a login finds out who the player is, and whether they may join.
#include "protocol/codec/error.hpp"
#include "server/base/player_names.hpp"
#include "server/host/login_listeners.hpp"
#include "server/host/travel/travel.hpp"
#include "server/login/login.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t challenge_size = 4;

}  // namespace

void Login::handle(const protocol::LoginHello& hello) {
  expect(Awaiting::hello);
  awaiting_ = Awaiting::server;
  if (!is_player_name(hello.name)) return refuse_with("login.bad_name");
  profile_.name = hello.name;
  if (parts_.travel.is_draining()) return refuse_for_drain();
  if (parts_.settings.forwarding_secret) return check_forwarding();
  if (!admit_attempt()) return;
  if (Authenticator* authenticator = login_server_.authenticator()) {
    authenticator->with_public_key(resume(&Login::request_encryption));
  } else {
    profile_.id = offline_uuid(hello.name);
    claim_player();
  }
}

bool Login::admit_attempt() {
  const bool allowed = parts_.admission.allows_attempt(network_of(ip_));
  if (!allowed) refuse_with("login.too_often");
  return allowed;
}

void Login::request_encryption(const Bytes& public_key) {
  challenge_ = random_bytes(challenge_size);
  connection_.send(protocol::EncryptionRequest{public_key, challenge_});
  awaiting_ = Awaiting::key;
}

void Login::handle(const protocol::EncryptionResponse& response) {
  expect(Awaiting::key);
  awaiting_ = Awaiting::server;
  login_server_.authenticator()->open_secret(response.secret, response.challenge, challenge_,
                                             over_.get_token(), resume(&Login::encrypt));
}

void Login::encrypt(const std::optional<Bytes>& secret) {
  if (!secret) throw protocol::Error("the encryption challenge was not met");
  connection_.enable_encryption(std::span{*secret}.first<protocol::Cipher::secret_size>());
  login_server_.authenticator()->verify(profile_.name, *secret, over_.get_token(),
                                        resume(&Login::follow));
}

void Login::follow(const Verdict& verdict) {
  if (const auto* refusal = std::get_if<Refusal>(&verdict)) {
    return refuse_with(refusal->message, {}, refusal->cause);
  }
  profile_ = std::get<Profile>(verdict);
  claim_player();
}

void Login::claim_player() {
  auto outcome = parts_.admission.admit(profile_, ip_);
  if (auto* objection = std::get_if<Access::Objection>(&outcome)) {
    return refuse_with(objection->message, std::move(objection->arguments));
  }
  // This comes before the claim, which would disconnect a player who is online already.
  if (const auto reason = objection_of_plugins(*login_server_.registry().current(), parts_.say,
                                               {profile_, ip_, server_address_})) {
    outcome_ = "refused";
    return refuse(*reason);
  }
  // The login no longer counts as pending, so a flood cannot evict it while it loads a pack.
  slot_ = std::move(std::get<Handle>(outcome));
  const auto refuse_later = [weak = weak_from_this()](const Text& reason) {
    if (const auto self = weak.lock()) self->refuse(reason);
  };
  parts_.directory.claim(
      {profile_.id, profile_.name, ip_, resume(&Login::load_player), refuse_later});
}

void Login::load_player(Presence presence) {
  presence_ = std::move(presence);
  presence_.entry = Handle{
      std::make_shared<std::pair<Handle, Handle>>(std::move(presence_.entry), std::move(slot_))};
  parts_.admission.load(profile_, resume(&Login::follow_loading));
}

// A proxy leaves the player's last server only once this one has accepted the login. So the login
// goes on while that server still has the data, and the end of the configuration waits for it.
void Login::follow_loading(const PlayerLoader::Progress& progress) {
  if (const auto* objection = std::get_if<Access::Objection>(&progress)) {
    return refuse_with(objection->message, objection->arguments);
  }
  if (const auto* state = std::get_if<PlayerState>(&progress)) {
    state_ = *state;
    is_loaded_ = true;
  }
  if (awaiting_ == Awaiting::server) finish_login();
  if (awaiting_ == Awaiting::data) finish_configuration();
}

void Login::finish_login() {
  if (const int threshold = parts_.settings.compression_threshold; threshold >= 0) {
    connection_.send(protocol::SetCompression{threshold});
    connection_.enable_compression(threshold);
  }
  connection_.send(protocol::LoginFinished{profile_, login_server_.session_id()});
  awaiting_ = Awaiting::acknowledgement;
}

}  // namespace rampart::server
