#include "eternaltd/rules/towers.hpp"

#include <algorithm>

namespace etd {
namespace {

/// Keeps a bonus that has no cap of its own within an `int`.
constexpr double max_bonus = 1e9;

double total_bonus(TowerKind kind, std::span<const Neighbour> neighbours) {
  const Bonus& bonus = facts_of(kind).bonus;
  double total = 0;
  for (const Neighbour& neighbour : neighbours) {
    if (neighbour.kind == kind) total += bonus.at_level(neighbour.level);
  }
  return std::min(total, bonus.cap.value_or(max_bonus));
}

Element leading_element(std::span<const Neighbour> neighbours) {
  std::array<std::int64_t, element_keys.size()> levels{};
  for (const Neighbour& neighbour : neighbours) {
    const Element element = facts_of(neighbour.kind).element;
    if (element != Element::unattuned) levels[slot_of(element)] += neighbour.level;
  }
  Element leader = Element::unattuned;
  for (const Neighbour& neighbour : neighbours) {
    const Element element = facts_of(neighbour.kind).element;
    if (levels[slot_of(element)] > levels[slot_of(leader)]) leader = element;
  }
  return leader;
}

/// 24 to the power `fraction`, which is from 0 to 1, by its Taylor series: `std::pow` may round
/// differently from one C library to the next.
double power_of_24(double fraction) {
  constexpr double log_24 = 3.1780538303479458;
  double sum = 1, term = 1;
  for (int n = 1; n <= 28; ++n) {
    term *= log_24 * fraction / n;
    sum += term;
  }
  return sum;
}

static_assert(charged_beam_factor / cold_beam_factor == 24);

}  // namespace

TowerStats basic_tower_stats(int level, std::span<const Neighbour> neighbours) {
  const auto blocks = [&](TowerKind kind) {
    return static_cast<float>(total_bonus(kind, neighbours));
  };
  const auto whole = [&](TowerKind kind) {
    return static_cast<int>(total_bonus(kind, neighbours));
  };
  TowerStats stats{
      .damage = compound(base_damage, damage_per_upgrade, level - 1),
      .range_bonus = blocks(TowerKind::spyglass),
      .explosion_radius = blocks(TowerKind::explosion),
      .sugar_percent = whole(TowerKind::sugar),
      .beam_generators = whole(TowerKind::beam),
      .slow_percent = whole(TowerKind::ice),
      .crusher_percent = whole(TowerKind::crusher),
      .critical_percent = whole(TowerKind::obsidian),
      .gold_percent = whole(TowerKind::gold_mine),
      .napalm_percent = whole(TowerKind::napalm),
      .element = leading_element(neighbours),
  };
  const Ticks base = stats.beam_generators > 0 ? beam_interval : arrow_interval;
  stats.interval = std::max(Ticks{1}, Ticks{base.count * 100 / (100 + stats.sugar_percent)});
  stats.range = base_range + stats.range_bonus;
  return stats;
}

Ticks beam_charge_time(const TowerStats& stats) {
  const Ticks saved{warm_up_saved_per_generator.count * (stats.beam_generators - 1)};
  return std::max(Ticks{}, beam_warm_up - saved);
}

double beam_charge(const TowerStats& stats, Ticks warmth) {
  const Ticks full = beam_charge_time(stats);
  return warmth >= full ? 1 : static_cast<double>(warmth.count) / static_cast<double>(full.count);
}

double beam_factor(double charge) {
  return charge >= 1 ? charged_beam_factor : cold_beam_factor * power_of_24(charge);
}

double charged_beam_damage(const TowerStats& stats) {
  return (stats.explosion_radius > 0 ? explosion_damage(stats) : stats.damage) *
         charged_beam_factor;
}

double explosion_damage(const TowerStats& stats) {
  return stats.damage * explosion_share;
}

double crusher_damage(const TowerStats& stats) {
  return stats.damage * stats.crusher_percent / 100;
}

}  // namespace etd
