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

}  // namespace bench
