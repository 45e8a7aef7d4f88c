#pragma once

#include "plugins/refuge/land/places.hpp"

namespace rampart::refuge {

/// Both go from 0, at which the body takes harm, to 1.
struct Vitals {
  static constexpr double low = 0.2;

  double water = 1, warmth = 1;

  bool operator==(const Vitals&) const = default;
};

/// What a body is exposed to.
struct Exposure {
  Region region{};
  bool is_night = false, is_indoors = false, is_wet = false, is_by_fire = false;
  bool is_sprinting = false, is_hardy = false;
  /// This is the sum of the clothes' warmth.
  double insulation = 0;
};

Vitals after_a_second(Vitals vitals, const Exposure& exposure);

}  // namespace rampart::refuge
