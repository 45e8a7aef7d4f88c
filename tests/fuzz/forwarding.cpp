#include "server/login/forwarding.hpp"

#include <openssl/hmac.h>

#include "protocol/codec/error.hpp"
#include "protocol/codec/writer.hpp"
#include "server/net/addresses.hpp"
#include "tests/fuzz/target.hpp"

// The input is what a proxy signs, since no fuzzer would find the signature.
namespace rampart::fuzz {
namespace {

using protocol::bytes_of;

constexpr std::string_view secret = "secret";

std::string with_signature(std::string_view message) {
  std::array<std::uint8_t, 32> signature{};
  HMAC(EVP_sha256(), secret.data(), secret.size(), bytes_of(message).data(), message.size(),
       signature.data(), nullptr);
  return std::string{protocol::text_of(signature)}.append(message);
}

std::optional<server::ForwardedPlayer> read(std::string_view answer) {
  return unless_refused<protocol::Error>(
      [&] { return server::read_forwarding(bytes_of(answer), secret); });
}

std::string message_from(std::string_view address) {
  using namespace std::string_view_literals;
  protocol::Buffer bytes;
  protocol::Writer out(bytes, protocol::versions().back(), protocol::State::login, {});
  out.var_int(1);
  out(address, Uuid{1, 2}, "Alice"sv);
  out.var_int(2);
  out("textures"sv, "e30="sv, true, "c2ln"sv, "other"sv, ""sv, false);
  return std::string{protocol::text_of(bytes.bytes())};
}

}  // namespace

bool accepts(std::string_view input) {
  expect(!read(input), "an answer without the signature is refused");
  const auto player = read(with_signature(input));
  if (!player) return false;
  expect(server::canonical_ip(player->ip) == player->ip, "the address is spelled as bans have it");
  expect(!player->profile.name.empty() && player->profile.name.size() <= 16, "the name is legal");
  return true;
}

std::vector<std::string> seeds() {
  return {message_from("192.0.2.1"), message_from("[2001:db8::1%eth0]"),
          message_from("::ffff:192.0.2.1")};
}

}  // namespace rampart::fuzz
