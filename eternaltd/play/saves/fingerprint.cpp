#include "eternaltd/play/saves/fingerprint.hpp"

#include "eternaltd/play/saves/format.hpp"
#include "eternaltd/rules/prices.hpp"
#include "eternaltd/rules/version.hpp"

// The structured bindings fail to compile when their struct gains a field, so none is forgotten.
namespace etd::detail {

void fields(WordWriter& write, const Balance& it) {
  const auto& [gold, lives, health, growth, sudden_growth, boss_health, speed, fast, interval,
               density, bounty, bounty_per_wave, boss_bounty, leak, boss_leak, easy_health,
               easy_growth, hard_health, hard_growth, coop_health, coop_bounty] = it;
  write(gold, lives, health, growth, sudden_growth, boss_health, speed, fast, interval, density,
        bounty, bounty_per_wave, boss_bounty, leak, boss_leak, easy_health, easy_growth,
        hard_health, hard_growth, coop_health, coop_bounty);
}

void fields(WordWriter& write, const WaveEntry& it) {
  const auto& [mob, name, model, eye_height, element, amount, health, resist, fast, treasure, boss,
               horde, air, traits, phases] = it;
  write(eye_height, element, amount, health, resist, fast, treasure, boss, horde, air, traits,
        phases);
}

void fields(WordWriter& write, const Field& it) {
  write(it.columns(), it.rows(), it.starts(), it.ends());
  for (int row = 0; row < it.rows(); ++row) {
    for (const Tile tile : it.tiles().row(row)) write(tile);
  }
}

void fields(WordWriter& write, const TraitNumbers& it) {
  const auto& [shield, regen, healed, pieces, minions, share] = it;
  write(shield, regen, healed, pieces, minions, share);
}

namespace {

void write_tables(WordWriter& write) {
  for (const TowerFacts& it : tower_table) {
    write(it.cost, it.element, it.bonus.first, it.bonus.per_upgrade, it.bonus.cap);
  }
  write(base_damage, damage_per_upgrade, base_range, arrow_interval, beam_interval, beam_warm_up,
        warm_up_saved_per_generator, cold_beam_factor, charged_beam_factor, explosion_share,
        critical_factor, slow_duration, burn_pulses, burn_interval, arrow_speed, muzzle_height,
        arrow_reach_squared);
  write(surcharge_threshold, upgrade_cost_factor, sale_percent, refund_window,
        least_cost_of_blocking, call_bonus_percent, before_call, max_waves_at_once);
  write(flight_height, first_armored_wave, health_per_armor, offspring_scale);
  write(plain_trait_numbers, boss_trait_numbers, healing_interval, healing_reach, summons_interval,
        max_summons, sprint_duration, sprint_rest, sprint_factor, stopped_by_daze, daze_duration);
  for (const AbilityFacts& it : ability_table) write(it.cooldown);
  write(meteor_radius, meteor_percent, meteor_boss_percent, blizzard_duration, overcharge_duration,
        overcharge_factor);
}

}  // namespace
}  // namespace etd::detail

namespace etd {

std::uint64_t fingerprint_of(const Level& level) {
  const auto& [field, waves, sudden_death, base_amount, balance, endless_growth] = level;
  detail::WordWriter write;
  write(rules_version, field, waves, sudden_death, base_amount, balance, endless_growth);
  detail::write_tables(write);
  return detail::checksum(write.text);
}

}  // namespace etd
