#include "eternaltd/rules/enemies.hpp"

#include <algorithm>

namespace etd {
namespace {

int count_of(const Level& level, const WaveEntry& entry, int wave) {
  const int amount = std::min(entry.amount.value_or(level.base_amount), max_wave_enemies);
  const int count = entry.boss ? std::max(1, wave / 10) : amount + wave / 10;
  return entry.horde ? count * 2 : count;
}

double health_of(const Level& level, const WaveEntry& entry, int wave) {
  const Balance& balance = level.balance;
  const int sudden_death_waves = std::max(0, wave - static_cast<int>(level.waves.size()));
  double health = balance.base_health * entry.health_multiplier;
  if (entry.boss) health *= balance.boss_health_factor;
  if (entry.horde) health /= 2;
  health = compound(health, balance.health_growth, wave - 1);
  return compound(health, balance.sudden_death_growth, sudden_death_waves);
}

Gold bounty_of(const Balance& balance, const WaveEntry& entry, int wave) {
  // Without the nudge, a product such as 0.29 × 100 would be rounded down to 28.
  const double growth = balance.bounty_per_wave * (wave - 1) + 1e-9;
  const bool fits = growth < static_cast<double>(max_gold.amount);
  const Gold bounty = balance.bounty + (fits ? Gold{static_cast<std::int64_t>(growth)} : max_gold);
  return bounty * (entry.boss ? balance.boss_bounty_factor : 1) * (entry.treasure ? 2 : 1);
}

Ticks spawn_interval_of(const Balance& balance, const WaveEntry& entry) {
  const int density = entry.horde ? balance.horde_density : 1;
  return std::max(Ticks{1}, Ticks{balance.spawn_interval.count / density});
}

float stride_of(const Balance& balance, const WaveEntry& entry) {
  const double speed = balance.speed * (entry.fast ? balance.fast_factor : 1);
  return static_cast<float>(std::min(speed, max_enemy_speed) / ticks_per_second);
}

}  // namespace

std::vector<Squad> squads_of(const Level& level, int wave) {
  const Balance& balance = level.balance;
  std::vector<Squad> squads;
  int room = max_wave_enemies;
  for (const WaveEntry& entry : wave_of(level, wave)) {
    const double health = health_of(level, entry, wave);
    squads.push_back({
        .count = std::min(count_of(level, entry, wave), room),
        .leak_cost = entry.boss ? balance.boss_leak_cost : balance.leak_cost,
        .max_health = health,
        .armor = wave >= first_armored_wave ? health / health_per_armor : 0,
        .bounty = bounty_of(balance, entry, wave),
        .spawn_interval = spawn_interval_of(balance, entry),
        .stride = stride_of(balance, entry),
        .eye_height = entry.eye_height,
        .element = entry.element,
        .resist = entry.resist,
        .air = entry.air,
    });
    room -= squads.back().count;
  }
  return squads;
}

}  // namespace etd
