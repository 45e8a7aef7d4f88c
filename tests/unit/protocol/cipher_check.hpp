#pragma once

#include <hwy/targets.h>
#include <openssl/evp.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "protocol/codec/cipher.hpp"

// Holds the cipher to OpenSSL's, for the unit tests and the fuzzer.
namespace rampart::protocol::test {

struct Stream {
  Cipher::Block secret{};
  std::vector<std::uint8_t> text;
  /// The text is handed over in pieces of these lengths, and then whatever is left.
  std::vector<std::size_t> cuts;
};

inline std::vector<std::uint8_t> encrypted_by_openssl(const Stream& stream) {
  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context{
      EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
  std::vector<std::uint8_t> bytes = stream.text;
  int size = static_cast<int>(bytes.size());
  EVP_EncryptInit(context.get(), EVP_aes_128_cfb8(), stream.secret.data(), stream.secret.data());
  if (size > 0) EVP_EncryptUpdate(context.get(), bytes.data(), &size, bytes.data(), size);
  return bytes;
}

inline std::span<std::uint8_t> piece_of(std::span<std::uint8_t> bytes, const Stream& stream,
                                        std::size_t index) {
  for (const std::size_t cut : stream.cuts) {
    const std::size_t size = std::min(cut, bytes.size());
    if (index-- == 0) return bytes.first(size);
    bytes = bytes.subspan(size);
  }
  return bytes.first(index == 0 ? bytes.size() : 0);
}

/// Encrypts the streams together, and decrypts each piece again before the next is encrypted.
inline bool agrees_with_openssl(const std::vector<Stream>& streams) {
  std::vector<Cipher> ciphers;
  std::vector<std::vector<std::uint8_t>> ours, theirs, decrypted;
  std::size_t pieces = 0;
  for (const Stream& stream : streams) {
    ciphers.emplace_back(stream.secret);
    ours.push_back(stream.text);
    decrypted.push_back(theirs.emplace_back(encrypted_by_openssl(stream)));
    pieces = std::max(pieces, stream.cuts.size() + 1);
  }
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    std::vector<Cipher::Job> jobs;
    for (std::size_t each = 0; each < streams.size(); ++each) {
      jobs.push_back(ciphers[each].job(piece_of(ours[each], streams[each], piece)));
      ciphers[each].decrypt(piece_of(decrypted[each], streams[each], piece));
    }
    Cipher::encrypt_together(jobs);
  }
  return ours == theirs && std::ranges::equal(decrypted, streams, {}, {}, &Stream::text);
}

/// Returns the name of the first instruction set of this machine on which the two differ, or null.
inline const char* target_that_differs(const std::vector<Stream>& streams) {
  const char* differing = nullptr;
  for (std::int64_t left = hwy::SupportedTargets(); left != 0 && differing == nullptr;) {
    const std::int64_t target = left & -left;
    left -= target;
    hwy::SetSupportedTargetsForTest(target);
    if (!agrees_with_openssl(streams)) differing = hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
  return differing;
}

}  // namespace rampart::protocol::test
