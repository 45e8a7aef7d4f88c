#include "server/login/authenticator.hpp"

#include <fmt/core.h>

#include "plugins/api/json.hpp"
#include "protocol/codec/cipher.hpp"
#include "protocol/types/strings.hpp"
#include "server/login/profile_json.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;

constexpr std::chrono::seconds session_timeout{5};
Profile read_profile(const Json& json) {
  return {Uuid::parse(json.at("id").get<std::string>()).value(), json.at("name"),
          read_properties(json.value("properties", Json::array()))};
}

}  // namespace

Verdict verdict_of(const HttpResponse& answer, std::string_view name) {
  const auto unavailable = [](const std::string& how) {
    return Refusal{"login.session_unavailable", "the session server " + how};
  };
  switch (answer.status) {
    case 200:
      break;
    case 204:
      return Refusal{"login.unverified", "the session server does not know this login"};
    case 429:
      return Refusal{"login.session_busy", "the session server answered 429, too many requests"};
    case 0:
      return unavailable("did not answer: " + answer.error);
    default:
      return unavailable(fmt::format("answered {}", answer.status));
  }
  try {
    Profile profile = read_profile(parse_json(answer.body));
    if (same_in_any_case(profile.name, name)) return profile;
    return Refusal{"login.unverified", "the session server answered for another name"};
  } catch (const std::exception& failure) {
    return unavailable(fmt::format("sent an unusable profile: {}", failure.what()));
  }
}

Authenticator::Authenticator(Loop& control, std::string session_server)
    : control_(control), session_server_(std::move(session_server)) {
  while (session_server_.ends_with('/')) session_server_.pop_back();
  rsa_.post([this] { keys_.emplace(); });
}

void Authenticator::with_public_key(std::function<void(const Bytes&)> then) {
  rsa_.post([this, then = std::move(then)] {
    control_.post([this, then] { then(keys_->public_key()); });
  });
}

void Authenticator::open_secret(Bytes sealed_secret, Bytes sealed_challenge, Bytes challenge,
                                std::stop_token over,
                                std::function<void(std::optional<Bytes>)> then) {
  rsa_.post([this, sealed_secret = std::move(sealed_secret),
             sealed_challenge = std::move(sealed_challenge), challenge = std::move(challenge),
             over = std::move(over), then = std::move(then)] {
    if (over.stop_requested()) return;
    // Both values are always decrypted and fail alike, so a client learns nothing about the
    // padding.
    auto secret = keys_->decrypt(sealed_secret);
    const bool answered = keys_->decrypt(sealed_challenge) == challenge;
    if (!answered || !secret || secret->size() != protocol::Cipher::secret_size) secret.reset();
    control_.post([then, secret] { then(secret); });
  });
}

void Authenticator::verify(const std::string& name, const Bytes& secret, std::stop_token over,
                           std::function<void(Verdict)> then) {
  const std::string url =
      fmt::format("{}/session/minecraft/hasJoined?username={}&serverId={}", session_server_,
                  url_escaped(name), session_hash(secret, keys_->public_key()));
  http_.get(url, session_timeout, std::move(over),
            [this, name, then = std::move(then)](const HttpResponse& answer) {
              control_.post([then, verdict = verdict_of(answer, name)] { then(verdict); });
            });
}

}  // namespace rampart::server
