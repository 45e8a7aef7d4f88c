#pragma once

#include <cstdint>

namespace etd {

/// SplitMix64. The standard engines are large to keep in every match, and the standard
/// distributions differ between libraries.
struct Random {
  std::uint64_t state = 0;

  bool operator==(const Random&) const = default;

  constexpr std::uint64_t next() {
    state += 0x9E3779B97F4A7C15;
    std::uint64_t bits = state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  constexpr bool chance(int percent) { return static_cast<int>(next() % 100) < percent; }
};

}  // namespace etd
