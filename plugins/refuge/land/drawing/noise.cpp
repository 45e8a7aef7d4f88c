#include "plugins/refuge/land/drawing/noise.hpp"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

namespace rampart::refuge::landgen {

float Dice::noise(Point point, float wavelength) const {
  // The library takes eight bits of a seed, so the others choose a place in its volume.
  const auto shift = [this](int bit) { return static_cast<float>(seed >> bit & 0xFFF) / 16; };
  return stb_perlin_noise3_seed(point.x / wavelength + shift(8), shift(20),
                                point.z / wavelength + shift(32), 0, 0, 0,
                                static_cast<int>(seed & 0xFF));
}

}  // namespace rampart::refuge::landgen
