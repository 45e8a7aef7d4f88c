#pragma once

#include <cstdint>
#include <optional>

#include "plugins/api/rules/ticks.hpp"

// Days, nights, raids and weather follow from a world's seed and from the time on its sky.
namespace rampart::refuge {

inline constexpr Ticks day_length{24'000}, dusk{13'000}, dawn{23'000};

/// Days count from 1.
constexpr int day_at(Ticks time) {
  return static_cast<int>(time / day_length) + 1;
}
constexpr bool is_night_at(Ticks time) {
  return time % day_length >= dusk && time % day_length < dawn;
}
constexpr bool has_raid(int day) {
  return day % 2 == 0;
}

/// Returns the strength of the sun, from 0 to 1.
double sunlight_at(Ticks time);

enum class Hazard : std::uint8_t { energy_storm, toxic_fog };

/// One day's extreme weather.
struct Forecast {
  static constexpr Ticks warning{1200}, length{3000};

  Hazard hazard{};
  Ticks start;

  bool is_near(Ticks time) const { return time >= start - warning && time < start; }
  bool is_on(Ticks time) const { return time >= start && time < start + length; }
};

/// The first day is calm, the second has a storm and the third a fog. Later ones differ by seed.
std::optional<Forecast> forecast_for(std::uint64_t seed, int day);

std::optional<Hazard> hazard_at(std::uint64_t seed, Ticks time);

}  // namespace rampart::refuge
