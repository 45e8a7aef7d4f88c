// Highway compiles this file once for each instruction set, and picks one at run time. No branch
// and no address depends on a key or on the text.
#include "protocol/codec/cipher.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

// Highway has the processor's own AES rounds in these. Processors without them use OpenSSL.
#define RAMPART_AES_TARGETS (HWY_SSE4 | HWY_AVX2 | HWY_NEON)
#define HWY_DISABLED_TARGETS (~(RAMPART_AES_TARGETS | HWY_EMU128 | HWY_SCALAR))
#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "protocol/codec/cipher.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rampart::protocol::HWY_NAMESPACE {
namespace {

using Job = Cipher::Job;
using State = Cipher::State;

#if HWY_TARGET & RAMPART_AES_TARGETS

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::Full128<std::uint8_t> of_bytes;
using Vector = hn::Vec<hn::Full128<std::uint8_t>>;

constexpr std::size_t rounds = 10;
// A round takes about four cycles, and a core starts up to two in each.
constexpr std::size_t most_lanes = 8;

HWY_INLINE Vector load(const Cipher::Block& block) {
  return hn::Load(of_bytes, block.data());
}

// This is the key schedule of FIPS 197, section 5.2.
void expand_key(State& state) {
  constexpr std::array<std::uint32_t, rounds> constants{1, 2, 4, 8, 16, 32, 64, 128, 0x1B, 0x36};
  alignas(Cipher::secret_size) constexpr Cipher::Block last_word_rotated{
      13, 14, 15, 12, 13, 14, 15, 12, 13, 14, 15, 12, 13, 14, 15, 12};
  Vector key = load(state.round_keys[0]);
  for (std::size_t round = 0; round < rounds; ++round) {
    // With four equal columns ShiftRows does nothing, so the last round is SubWord and one XOR.
    const Vector constant =
        hn::BitCast(of_bytes, hn::Set(hn::Full128<std::uint32_t>{}, constants[round]));
    const Vector word =
        hn::AESLastRound(hn::TableLookupBytes(key, load(last_word_rotated)), constant);
    key = hn::Xor(key, hn::ShiftLeftBytes<4>(of_bytes, key));
    key = hn::Xor(hn::Xor(key, hn::ShiftLeftBytes<8>(of_bytes, key)), word);
    hn::Store(key, of_bytes, state.round_keys[round + 1].data());
  }
}

/// Encrypts one block in each lane. The lanes take turns, so that no round waits for the last.
template <std::size_t lanes>
HWY_INLINE std::array<Vector, lanes> aes(std::array<Vector, lanes> blocks,
                                         const std::array<State*, lanes>& states) {
#pragma GCC unroll 11
  for (std::size_t round = 0; round <= rounds; ++round) {
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Vector key = load(states[lane]->round_keys[round]);
      Vector& block = blocks[lane];
      if (round == 0) {
        block = hn::Xor(block, key);
      } else {
        block = round < rounds ? hn::AESRound(block, key) : hn::AESLastRound(block, key);
      }
    }
  }
  return blocks;
}

/// Drops the oldest byte of `feedback`, and appends the first of `ciphertext`.
HWY_INLINE Vector shifted(Vector feedback, Vector ciphertext) {
  return hn::CombineShiftRightBytes<1>(of_bytes, ciphertext, feedback);
}

/// Encrypts the next `count` bytes of each job.
template <std::size_t lanes>
void advance(std::span<Job, lanes> jobs, std::size_t count) {
  std::array<State*, lanes> states;
  std::array<std::uint8_t*, lanes> texts;
  std::array<Vector, lanes> feedback;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    states[lane] = jobs[lane].state;
    texts[lane] = jobs[lane].bytes.data();
    feedback[lane] = load(states[lane]->outgoing);
  }
  for (std::size_t at = 0; at < count; ++at) {
    const auto keystream = aes(feedback, states);
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Vector ciphertext = hn::Xor(keystream[lane], hn::Set(of_bytes, texts[lane][at]));
      feedback[lane] = shifted(feedback[lane], ciphertext);
      texts[lane][at] = hn::GetLane(ciphertext);
    }
  }
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    hn::Store(feedback[lane], of_bytes, states[lane]->outgoing.data());
    jobs[lane].bytes = jobs[lane].bytes.subspan(count);
  }
}

/// Refills each lane as its job ends, and goes on with fewer lanes when the jobs run out.
template <std::size_t lanes>
void encrypt_in_lanes(std::span<Job> jobs) {
  while (jobs.size() >= lanes) {
    const auto running = jobs.first<lanes>();
    std::size_t shortest = SIZE_MAX, ended = 0;
    for (const Job& job : running) shortest = std::min(shortest, job.bytes.size());
    advance(running, shortest);
    for (Job& job : running) {
      if (job.bytes.empty()) std::swap(job, running[ended++]);
    }
    jobs = jobs.subspan(ended);
  }
  if constexpr (lanes > 1) encrypt_in_lanes<lanes - 1>(jobs);
}

void encrypt_jobs(std::span<Job> jobs) {
  encrypt_in_lanes<most_lanes>(jobs);
}

// The feedback is known beforehand here, so the processor overlaps the bytes by itself.
void decrypt_bytes(State& state, std::span<std::uint8_t> bytes) {
  Vector feedback = load(state.incoming);
  for (std::uint8_t& byte : bytes) {
    const Vector keystream = aes<1>({feedback}, {&state})[0];
    feedback = shifted(feedback, hn::Set(of_bytes, byte));
    byte ^= hn::GetLane(keystream);
  }
  hn::Store(feedback, of_bytes, state.incoming.data());
}

#else

void expand_key(State& /*state*/) {}

void apply_openssl(const Cipher::Block& secret, Cipher::Block& feedback,
                   std::span<std::uint8_t> bytes, bool encrypts) {
  if (bytes.empty()) return;
  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context{
      EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free};
  int size = static_cast<int>(bytes.size());
  if (!context ||
      EVP_CipherInit(context.get(), EVP_aes_128_cfb8(), secret.data(), feedback.data(),
                     encrypts ? 1 : 0) != 1 ||
      EVP_CipherUpdate(context.get(), bytes.data(), &size, bytes.data(), size) != 1 ||
      EVP_CIPHER_CTX_get_updated_iv(context.get(), feedback.data(), feedback.size()) != 1) {
    throw std::runtime_error("OpenSSL failed to apply AES/CFB8");
  }
}

void encrypt_jobs(std::span<Job> jobs) {
  for (const auto& [state, bytes] : jobs) {
    apply_openssl(state->round_keys[0], state->outgoing, bytes, true);
  }
}

void decrypt_bytes(State& state, std::span<std::uint8_t> bytes) {
  apply_openssl(state.round_keys[0], state.incoming, bytes, false);
}

#endif

}  // namespace
}  // namespace rampart::protocol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rampart::protocol {

HWY_EXPORT(expand_key);
HWY_EXPORT(encrypt_jobs);
HWY_EXPORT(decrypt_bytes);

Cipher::Cipher(std::span<const std::uint8_t, secret_size> secret) {
  std::ranges::copy(secret, state_.round_keys[0].begin());
  state_.outgoing = state_.incoming = state_.round_keys[0];
  HWY_DYNAMIC_DISPATCH(expand_key)(state_);
}

void Cipher::encrypt(std::span<std::uint8_t> bytes) {
  Job alone = job(bytes);
  encrypt_together({&alone, 1});
}

void Cipher::decrypt(std::span<std::uint8_t> bytes) {
  HWY_DYNAMIC_DISPATCH(decrypt_bytes)(state_, bytes);
}

void Cipher::encrypt_together(std::span<Job> jobs) {
  // With the longest first, the lanes run dry at nearly the same time.
  std::ranges::sort(jobs, std::greater{}, [](const Job& each) { return each.bytes.size(); });
  HWY_DYNAMIC_DISPATCH(encrypt_jobs)(jobs);
}

}  // namespace rampart::protocol
#endif
