#include "eternaltd/rules/level.hpp"

namespace etd {

bool has_wave(const Level& level, int number) {
  const int last = level.sudden_death.empty() ? static_cast<int>(level.waves.size()) : max_wave;
  return number >= 1 && number <= last;
}

const Wave& wave_of(const Level& level, int number) {
  const auto index = static_cast<std::size_t>(number - 1);
  if (index < level.waves.size()) return level.waves[index];
  return level.sudden_death[(index - level.waves.size()) % level.sudden_death.size()];
}

}  // namespace etd
