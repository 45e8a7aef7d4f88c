#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace rampart::protocol {

/// Encrypts and decrypts one connection's AES-128/CFB8 stream. The secret is both key and IV.
class Cipher {
 public:
  static constexpr std::size_t secret_size = 16;
  using Block = std::array<std::uint8_t, secret_size>;

  struct alignas(secret_size) State {
    /// The first is the secret itself.
    std::array<Block, 11> round_keys;
    /// These hold the last 16 bytes of ciphertext in each direction.
    Block outgoing, incoming;
  };

  /// Names bytes that are to be encrypted in place, as the next part of their stream.
  struct Job {
    State* state;
    std::span<std::uint8_t> bytes;
  };

  explicit Cipher(std::span<const std::uint8_t, secret_size> secret);

  void encrypt(std::span<std::uint8_t> bytes);
  void decrypt(std::span<std::uint8_t> bytes);

  Job job(std::span<std::uint8_t> bytes) { return {&state_, bytes}; }
  /// Each byte of a stream waits for the one before, but a processor has room for several streams
  /// at once. So this is several times as fast as `encrypt` for each. No cipher may have two of the
  /// jobs. They are used up.
  static void encrypt_together(std::span<Job> jobs);

 private:
  State state_{};
};

}  // namespace rampart::protocol
