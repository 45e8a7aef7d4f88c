#include "plugins/api/sha1.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>

namespace rampart {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL cannot compute a SHA-1");
}

}  // namespace

Sha1::Sha1() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  require(context_ && EVP_DigestInit_ex(context_.get(), EVP_sha1(), nullptr) == 1);
}

void Sha1::add(std::string_view bytes) {
  require(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
}

std::string Sha1::finish() && {
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  require(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr) == 1);
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : digest) hex += {digits[byte / 16], digits[byte % 16]};
  return hex;
}

std::string sha1_of(std::string_view bytes) {
  Sha1 hash;
  hash.add(bytes);
  return std::move(hash).finish();
}

}  // namespace rampart
