#include "eternaltd/daily/modifiers.hpp"

#include <algorithm>

#include "eternaltd/daily/draws.hpp"
#include "eternaltd/rules/prices.hpp"
#include "eternaltd/sim/play.hpp"

namespace etd::daily {
namespace {

std::vector<std::array<Modifier, 2>> possible_pairs() {
  std::vector<std::array<Modifier, 2>> pairs;
  for (std::size_t first = 0; first < modifier_table.size(); ++first) {
    for (std::size_t second = first + 1; second < modifier_table.size(); ++second) {
      if (modifier_table[first].subject == modifier_table[second].subject) continue;
      pairs.push_back({static_cast<Modifier>(first), static_cast<Modifier>(second)});
    }
  }
  return pairs;
}

std::vector<TowerKind> supports_under(const Modifiers& modifiers, Random random) {
  std::vector<TowerKind> supports = sim::all_supports();
  if (modifiers.has(Modifier::no_beams)) std::erase(supports, TowerKind::beam);
  if (modifiers.has(Modifier::three_supports)) {
    shuffle(random, supports);
    supports.resize(3);
    std::ranges::sort(supports);
  }
  return supports;
}

}  // namespace

Modifiers modifiers_of(Day day) {
  const auto pairs = possible_pairs();
  Modifiers modifiers{.pair = pairs[turn_of(day, Purpose::modifiers, pairs.size())]};
  modifiers.supports = supports_under(modifiers, random_for(Purpose::supports, day));
  return modifiers;
}

Balance balance_under(const Modifiers& modifiers) {
  // A challenge has half the waves of a level, so gold and health grow faster.
  Balance balance{.starting_gold{250},
                  .lives = 20,
                  .base_health = 2,
                  .health_growth = 1.3,
                  .speed = 2.5,
                  .spawn_interval{16},
                  .bounty{6},
                  .bounty_per_wave = 3,
                  .boss_bounty_factor = 12};
  const auto scale_bounties = [&balance](int percent) {
    balance.bounty = percent_of(balance.bounty, percent).whole;
    balance.bounty_per_wave *= percent / 100.0;
  };
  if (modifiers.has(Modifier::three_lives)) balance.lives = 3;
  if (modifiers.has(Modifier::haste)) balance.speed *= 1.5;
  if (modifiers.has(Modifier::inheritance)) {
    balance.starting_gold = Gold{1200};
    balance.base_health = 8;
    balance.health_growth = 1.2;
    scale_bounties(50);
  }
  // These two change the number of enemies, and leave about the same gold in a wave.
  if (modifiers.has(Modifier::hordes)) {
    scale_bounties(50);
    balance.boss_bounty_factor *= 2;
  }
  if (modifiers.has(Modifier::giants)) {
    scale_bounties(300);
    balance.boss_bounty_factor /= 3;
    balance.leak_cost = 3;
    balance.spawn_interval = Ticks{48};
  }
  return balance;
}

std::optional<Modifier> forbidding(const Modifiers& modifiers, const Match& match,
                                   const Command& command) {
  using enum Modifier;
  const bool is_aiming = std::holds_alternative<SetTargeting>(command);
  if (modifiers.has(hands_off) && match.phase == Phase::fighting && is_building(command) &&
      !is_aiming) {
    return hands_off;
  }
  const auto* placement = std::get_if<PlaceTower>(&command);
  if (placement == nullptr) return std::nullopt;
  if (is_support(placement->kind) && std::ranges::count(modifiers.supports, placement->kind) == 0) {
    return modifiers.has(no_beams) ? no_beams : three_supports;
  }
  if (modifiers.has(few_towers) && tower_count(match) >= tower_limit &&
      barricade_replaced_by(match, *placement) == nullptr) {
    return few_towers;
  }
  return std::nullopt;
}

}  // namespace etd::daily
