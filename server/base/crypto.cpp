#include "server/base/crypto.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/x509.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <stdexcept>

namespace rampart::server {
namespace {

// This is vanilla's key size, by which proxies limit the encryption packets.
constexpr unsigned key_bits = 1024;

void check(bool succeeded, std::string_view action) {
  if (!succeeded) throw std::runtime_error(fmt::format("OpenSSL cannot {}", action));
}

template <std::size_t size>
std::array<std::uint8_t, size> digest(const EVP_MD* algorithm, const auto& message) {
  std::array<std::uint8_t, size> hash{};
  check(EVP_Digest(message.data(), message.size(), hash.data(), nullptr, algorithm, nullptr) == 1,
        "compute a digest");
  return hash;
}

Uuid uuid_of_version(int version, std::span<std::uint8_t> bytes) {
  bytes[6] = (bytes[6] & 0x0F) | version << 4;
  bytes[8] = (bytes[8] & 0x3F) | 0x80;
  return *Uuid::parse(fmt::format("{:02x}", fmt::join(bytes, "")));
}

}  // namespace

KeyPair::KeyPair() : key_(EVP_RSA_gen(key_bits), EVP_PKEY_free) {
  check(key_ != nullptr, "make an RSA key");
  public_key_.resize(i2d_PUBKEY(key_.get(), nullptr));
  auto* out = public_key_.data();
  i2d_PUBKEY(key_.get(), &out);
}

std::optional<Bytes> KeyPair::decrypt(std::span<const std::uint8_t> message) const {
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> context{
      EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free};
  Bytes plain(key_bits / 8);
  std::size_t size = plain.size();
  if (!context || EVP_PKEY_decrypt_init(context.get()) != 1 ||
      EVP_PKEY_CTX_set_rsa_padding(context.get(), RSA_PKCS1_PADDING) != 1 ||
      EVP_PKEY_decrypt(context.get(), plain.data(), &size, message.data(), message.size()) != 1) {
    ERR_clear_error();
    return std::nullopt;
  }
  plain.resize(size);
  return plain;
}

Bytes random_bytes(std::size_t count) {
  Bytes bytes(count);
  check(RAND_bytes(bytes.data(), static_cast<int>(count)) == 1, "draw random bytes");
  return bytes;
}

std::string session_hash(std::span<const std::uint8_t> secret,
                         std::span<const std::uint8_t> public_key) {
  Bytes message{secret.begin(), secret.end()};
  std::ranges::copy(public_key, std::back_inserter(message));
  auto hash = digest<20>(EVP_sha1(), message);
  const bool negative = hash[0] >= 0x80;
  if (negative) {
    bool carry = true;
    for (std::uint8_t& byte : std::views::reverse(hash)) {
      byte = static_cast<std::uint8_t>(~byte + carry);
      carry = carry && byte == 0;
    }
  }
  std::string digits = fmt::format("{:02x}", fmt::join(hash, ""));
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return negative ? '-' + digits : digits;
}

std::array<std::uint8_t, 32> hmac_sha256(std::span<const std::uint8_t> message,
                                         std::string_view secret) {
  std::array<std::uint8_t, 32> signature{};
  check(HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()), message.data(),
             message.size(), signature.data(), nullptr) != nullptr,
        "compute an HMAC");
  return signature;
}

bool is_signed(std::span<const std::uint8_t> message, std::span<const std::uint8_t> signature,
               std::string_view secret) {
  const auto expected = hmac_sha256(message, secret);
  return signature.size() == expected.size() &&
         CRYPTO_memcmp(signature.data(), expected.data(), expected.size()) == 0;
}

bool secrets_match(std::string_view given, std::string_view expected) {
  const auto first = digest<32>(EVP_sha256(), given);
  const auto second = digest<32>(EVP_sha256(), expected);
  return CRYPTO_memcmp(first.data(), second.data(), first.size()) == 0;
}

std::string base64(std::string_view bytes) {
  Bytes digits(bytes.size() / 3 * 4 + 5);
  const int size =
      EVP_EncodeBlock(digits.data(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                      static_cast<int>(bytes.size()));
  return {digits.begin(), digits.begin() + size};
}

Uuid random_uuid() {
  Bytes bytes = random_bytes(16);
  return uuid_of_version(4, bytes);
}

Uuid uuid_from_name(std::string_view name) {
  auto hash = digest<16>(EVP_md5(), name);
  return uuid_of_version(3, hash);
}

}  // namespace rampart::server
