#include "plugins/refuge/rules/vitals.hpp"

#include <algorithm>

namespace rampart::refuge {
namespace {

constexpr double seconds_of_water = 900, seconds_of_warmth = 200;

double thirst_of(const Exposure& it) {
  const bool is_in_heat = it.region == Region::wastes && !it.is_night && !it.is_indoors;
  return (it.is_sprinting ? 1.4 : 1) * (is_in_heat ? 2 : 1) * (it.is_hardy ? 0.7 : 1);
}

double chill_of(const Exposure& it) {
  double chill = it.region == Region::heights ? 0.9 : 0;
  if (it.is_night) chill += it.region == Region::wastes ? 1.5 : 1;
  if (it.is_wet && chill > 0) chill += 0.7;
  return chill - it.insulation - (it.is_indoors ? 0.7 : 0) - (it.is_hardy ? 0.4 : 0);
}

}  // namespace

Vitals after_a_second(Vitals vitals, const Exposure& exposure) {
  const double chill = chill_of(exposure);
  double warming = chill > 0 ? -chill / seconds_of_warmth : 1.0 / 90;
  if (exposure.is_by_fire) warming = 1.0 / 15;
  return {std::max(vitals.water - thirst_of(exposure) / seconds_of_water, 0.0),
          std::clamp(vitals.warmth + warming, 0.0, 1.0)};
}

}  // namespace rampart::refuge
