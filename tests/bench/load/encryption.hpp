#pragma once

#include <array>
#include <memory>
#include <vector>

#include "protocol/codec/buffer.hpp"
#include "protocol/codec/cipher.hpp"

struct evp_pkey_st;

namespace bench {

using rampart::protocol::Bytes;
using Secret = std::array<std::uint8_t, rampart::protocol::Cipher::secret_size>;

Secret random_secret();

/// Encrypts for a server's RSA key. Reading a key costs more than using it, so the last is kept.
class Sealer {
 public:
  std::vector<std::uint8_t> seal(Bytes public_key, Bytes message);

 private:
  std::vector<std::uint8_t> encoded_;
  std::shared_ptr<evp_pkey_st> key_;
};

/// Decrypts AES/CFB8 many times faster than a server can encrypt it. Each byte's key stream is the
/// AES of the 16 bytes of ciphertext before it. A receiver has them all, so the blocks need not
/// wait for each other.
class Decrypter {
 public:
  explicit Decrypter(const Secret& secret);

  void decrypt(std::span<std::uint8_t> bytes);

 private:
  void decrypt_batch(std::span<std::uint8_t> bytes);

  std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> aes_;
  Secret last_ciphertext_;
};

}  // namespace bench
