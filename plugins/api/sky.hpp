#pragma once

#include <optional>

#include "plugins/api/rules/ticks.hpp"
#include "protocol/types/ids.hpp"

namespace rampart {

/// Both levels go from 0 to 1. Thunder darkens the sky only as far as it rains. The biome decides
/// whether rain, snow or nothing falls. Lightning is an entity.
struct Weather {
  float rain = 0, thunder = 0;

  bool operator==(const Weather&) const = default;
};

/// One world's time and weather. At first it is clear, and the map's `time_of_day` stands still.
class WorldSky {
 public:
  static constexpr Ticks day_length{24'000};

  /// Counts from the first sunrise, so the days tell the phase of the moon.
  virtual Ticks time() const = 0;
  /// 6,000 is noon and 18,000 is midnight.
  Ticks time_of_day() const { return Ticks{time().count % day_length.count}; }
  /// The Nether, the End and a dimension without days do not show the time. Throws
  /// std::invalid_argument for a negative one.
  virtual void set_time(Ticks time) = 0;
  /// At 0 time stands still, and at 1 a day takes 20 minutes. Throws std::invalid_argument unless
  /// the rate is from 0 to 1,000.
  virtual void set_time_rate(float rate) = 0;

  /// The levels as they are now, also during a fade.
  virtual Weather weather() const = 0;
  /// Throws std::invalid_argument unless both levels are from 0 to 1.
  virtual void set_weather(Weather weather, Ticks fade = {}) = 0;

  /// While it has a value, players see that biome everywhere, with its fog, sky and particles.
  /// `WorldBlocks::biome_at` still gives the true ones.
  ///
  /// With a biome of the plugin's own, this makes weather that vanilla lacks. The biome also
  /// colours grass, leaves and water, and decides whether it can rain. The change spreads outwards
  /// from each player over several ticks.
  virtual void set_biome(std::optional<Biome> biome) = 0;
  virtual std::optional<Biome> biome() const = 0;

 protected:
  ~WorldSky() = default;
};

}  // namespace rampart
