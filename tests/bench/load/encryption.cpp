#include "tests/bench/load/encryption.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/x509.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string>

namespace bench {
namespace {

constexpr std::size_t block = 16;
/// Its windows fit in the nearest cache.
constexpr std::size_t batch = 512;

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

Decrypter::Decrypter(const Secret& secret)
    : aes_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free), last_ciphertext_(secret) {
  check(aes_ && EVP_EncryptInit(aes_.get(), EVP_aes_128_ecb(), secret.data(), nullptr) == 1,
        "set up AES");
}

void Decrypter::decrypt(std::span<std::uint8_t> bytes) {
  for (std::size_t done = 0; done < bytes.size(); done += batch) {
    decrypt_batch(bytes.subspan(done, std::min(batch, bytes.size() - done)));
  }
}

void Decrypter::decrypt_batch(std::span<std::uint8_t> bytes) {
  if (bytes.empty()) return;
  std::array<std::uint8_t, block + batch> ciphertext;
  std::ranges::copy(bytes, std::ranges::copy(last_ciphertext_, ciphertext.begin()).out);
  std::memcpy(last_ciphertext_.data(), &ciphertext[bytes.size()], block);

  std::array<std::uint8_t, block * batch> windows;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::memcpy(&windows[block * at], &ciphertext[at], block);
  }
  int size = static_cast<int>(block * bytes.size());
  check(EVP_EncryptUpdate(aes_.get(), windows.data(), &size, windows.data(), size) == 1,
        "apply AES");
  for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] ^= windows[block * at];
}

}  // namespace bench
