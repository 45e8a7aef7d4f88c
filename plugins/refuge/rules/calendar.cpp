#include "plugins/refuge/rules/calendar.hpp"

#include <algorithm>

#include "plugins/api/rules/random.hpp"

namespace rampart::refuge {

double sunlight_at(Ticks time) {
  constexpr Ticks twilight{2000};
  const Ticks since_dawn = (time + day_length - dawn) % day_length;
  const Ticks until_dusk = dusk + day_length - dawn - since_dawn;
  const double share = static_cast<double>(std::min(since_dawn, until_dusk)) / twilight.count;
  return std::clamp(share, 0.0, 1.0);
}

std::optional<Forecast> forecast_for(std::uint64_t seed, int day) {
  Random random{seed ^ Random{static_cast<std::uint64_t>(day)}.next()};
  if (day == 1 || (day > 3 && random.chance(25))) return std::nullopt;
  // The kinds take turns, so that nobody waits long for what only one of them yields.
  return Forecast{day % 2 == 0 ? Hazard::energy_storm : Hazard::toxic_fog,
                  day_length * (day - 1) + Ticks{random.between(2500, 8500)}};
}

std::optional<Hazard> hazard_at(std::uint64_t seed, Ticks time) {
  const std::optional<Forecast> forecast = forecast_for(seed, day_at(time));
  return forecast && forecast->is_on(time) ? std::optional{forecast->hazard} : std::nullopt;
}

}  // namespace rampart::refuge
