#include "protocol/codec/cipher.hpp"

#include <openssl/evp.h>

#include <stdexcept>

namespace rampart::protocol {
namespace {

void apply(EVP_CIPHER_CTX* context, std::span<std::uint8_t> bytes) {
  const int size = static_cast<int>(bytes.size());
  int written = 0;
  if (size > 0 && EVP_CipherUpdate(context, bytes.data(), &written, bytes.data(), size) != 1) {
    throw std::runtime_error("OpenSSL failed to apply AES/CFB8");
  }
}

}  // namespace

Cipher::Cipher(std::span<const std::uint8_t, secret_size> secret)
    : outgoing_(open(secret, true)), incoming_(open(secret, false)) {}

void Cipher::encrypt(std::span<std::uint8_t> bytes) {
  apply(outgoing_.get(), bytes);
}

void Cipher::decrypt(std::span<std::uint8_t> bytes) {
  apply(incoming_.get(), bytes);
}

Cipher::Context Cipher::open(std::span<const std::uint8_t, secret_size> secret, bool encrypts) {
  Context context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  if (!context || EVP_CipherInit_ex(context.get(), EVP_aes_128_cfb8(), nullptr, secret.data(),
                                    secret.data(), encrypts ? 1 : 0) != 1) {
    throw std::runtime_error("OpenSSL failed to set up AES/CFB8");
  }
  return context;
}

}  // namespace rampart::protocol
