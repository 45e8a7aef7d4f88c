#pragma once

#include <cstdint>
#include <initializer_list>

#include "plugins/api/rules/random.hpp"
#include "plugins/refuge/land/drawing/flat.hpp"

namespace rampart::refuge::landgen {

/// Gives chance without a sequence: each answer follows from the seed and the question alone, so
/// a chunk may skip whatever lies outside it.
struct Dice {
  std::uint64_t seed = 0;

  /// Returns dice that have nothing in common with these, or with those of another key.
  Dice operator[](int key) const { return {Random{seed ^ static_cast<std::uint32_t>(key)}.next()}; }
  Dice at(int x, int y, int z) const {
    const auto bits = [](int value) { return static_cast<std::uint64_t>(value) & 0xFFFFF; };
    return {Random{seed ^ (bits(x) << 40 | bits(y) << 20 | bits(z))}.next()};
  }

  int between(int low, int high) const {
    return low + static_cast<int>((seed >> 32) * static_cast<std::uint64_t>(high - low + 1) >> 32);
  }
  bool chance(int percent) const { return between(0, 99) < percent; }
  template <class T>
  T pick(std::initializer_list<T> choices) const {
    return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
  }
  /// Each coordinate is within `reach` of 0.
  Point offset(int reach) const {
    return point_at((*this)[0].between(-reach, reach), (*this)[1].between(-reach, reach));
  }

  /// Returns Perlin noise, nine tenths of which lies within 0.45 of 0.
  float noise(Point point, float wavelength) const;
};

}  // namespace rampart::refuge::landgen
