#pragma once

#include <openssl/types.h>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/uuid.hpp"

namespace rampart::server {

using Bytes = std::vector<std::uint8_t>;

/// The RSA key under which clients send their shared secret. Any thread may use it.
class KeyPair {
 public:
  /// Generating the key takes tens of milliseconds.
  KeyPair();

  /// Returns the key as an X.509 SubjectPublicKeyInfo, in DER.
  const Bytes& public_key() const { return public_key_; }
  std::optional<Bytes> decrypt(std::span<const std::uint8_t> message) const;

 private:
  std::shared_ptr<EVP_PKEY> key_;
  Bytes public_key_;
};

Bytes random_bytes(std::size_t count);
Uuid random_uuid();

/// Returns the `serverId` for the session server, which is the SHA-1 of both arguments, printed as
/// a signed number in base 16.
std::string session_hash(std::span<const std::uint8_t> secret,
                         std::span<const std::uint8_t> public_key);

std::array<std::uint8_t, 32> hmac_sha256(std::span<const std::uint8_t> message,
                                         std::string_view secret);
/// Returns whether `signature` is the HMAC-SHA256 of `message`. It compares in constant time.
bool is_signed(std::span<const std::uint8_t> message, std::span<const std::uint8_t> signature,
               std::string_view secret);
/// Compares in constant time, so that timing does not reveal how much of a guess is right.
bool secrets_match(std::string_view given, std::string_view expected);

std::string base64(std::string_view bytes);

/// Does what Java's UUID.nameUUIDFromBytes does.
Uuid uuid_from_name(std::string_view name);

inline Uuid offline_uuid(std::string_view player_name) {
  return uuid_from_name("OfflinePlayer:" + std::string{player_name});
}

}  // namespace rampart::server
