#include "tests/bench/load/encryption.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/x509.h>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace bench {
namespace {

void check(bool succeeded, const char* action) {
  if (!succeeded) throw std::runtime_error(std::string{"OpenSSL cannot "} + action);
}

}  // namespace

Secret random_secret() {
  Secret secret;
  check(RAND_bytes(secret.data(), secret.size()) == 1, "draw a secret");
  return secret;
}

std::vector<std::uint8_t> Sealer::seal(Bytes public_key, Bytes message) {
  if (!key_ || !std::ranges::equal(public_key, encoded_)) {
    encoded_.assign(public_key.begin(), public_key.end());
    const std::uint8_t* start = encoded_.data();
    key_.reset(d2i_PUBKEY(nullptr, &start, std::ssize(encoded_)), EVP_PKEY_free);
    check(key_ != nullptr, "read the server's key");
  }
  const std::unique_ptr<EVP_PKEY_CTX, decltype(&EVP_PKEY_CTX_free)> rsa{
      EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free};
  std::vector<std::uint8_t> sealed(EVP_PKEY_get_size(key_.get()));
  std::size_t size = sealed.size();
  check(rsa && EVP_PKEY_encrypt_init(rsa.get()) == 1 &&
            EVP_PKEY_encrypt(rsa.get(), sealed.data(), &size, message.data(), message.size()) == 1,
        "encrypt for the server's key");
  return sealed;
}

}  // namespace bench
