#include "eternaltd/sim/naive_strategy.hpp"

#include <algorithm>

#include "eternaltd/sim/forecast.hpp"
#include "eternaltd/sim/greedy_strategy.hpp"

namespace etd::sim {
namespace {

/// It has this many Basic Towers for wave 1, and adds one with each wave.
constexpr int first_shooters = 10;
/// A tower is beside the path if the path passes within this many blocks.
constexpr float beside = 1.5F * cell_size;

std::vector<TowerKind> supports_in_hints(const Match& match) {
  const int wave = match.wave + 1;
  const Wave& entries = wave_of(*match.level, wave);
  std::vector<TowerKind> kinds;
  if (std::ranges::any_of(entries, &WaveEntry::horde)) kinds.push_back(TowerKind::explosion);
  if (std::ranges::any_of(entries, &WaveEntry::air)) kinds.push_back(TowerKind::spyglass);
  if (wave >= first_armored_wave) kinds.push_back(TowerKind::crusher);
  return kinds;
}

bool upgrade_cheapest(SimulatedPlayer& player) {
  const Match& match = player.match();
  const auto level = [&](const Reload& reload) { return tower_of(match, reload.tower).level; };
  const auto cheapest = std::ranges::min_element(match.reloads, {}, level);
  return cheapest != match.reloads.end() && player.make({Move::Action::upgrade, TowerKind::basic,
                                                         tower_of(match, cheapest->tower).cell});
}

}  // namespace

NaiveStrategy::NaiveStrategy(const Field& field) : plan_(maze_plan(field)) {}

void NaiveStrategy::build(SimulatedPlayer& player) {
  const Match& match = player.match();
  if (match.wave == 0) random_ = match.random;
  follow_hints(player);
  while (std::ssize(match.reloads) < first_shooters + match.wave && add_shooter(player)) {
  }
  while (upgrade_cheapest(player)) {
  }
}

void NaiveStrategy::follow_hints(SimulatedPlayer& player) {
  const Match& match = player.match();
  owes_wall_ |= std::exchange(lives_, match.lives) > match.lives;
  if (owes_wall_ && raise_next_wall(player, plan_, 1)) owes_wall_ = false;
  for (const TowerKind kind : supports_in_hints(match)) {
    const auto builds_on = [&](Cell lot) {
      const auto has_shooter = [&](Heading way) {
        const auto id = tower_at(match, lot + way);
        return id && tower_of(match, *id).kind == TowerKind::basic;
      };
      return std::ranges::any_of(eight_ways, has_shooter) &&
             player.make({Move::Action::place, kind, lot});
    };
    if (std::ranges::count(built_, kind) == 0 && std::ranges::any_of(plan_.lots, builds_on)) {
      built_.push_back(kind);
    }
  }
}

bool NaiveStrategy::add_shooter(SimulatedPlayer& player) {
  const Match& match = player.match();
  const Traffic traffic(match);
  std::vector<Cell> lots = plan_.lots;
  std::erase_if(lots, [&](Cell lot) {
    return !is_vacant(match, lot) || traffic.near(lot, beside, false) < 1;
  });
  return !lots.empty() &&
         player.make({Move::Action::place, TowerKind::basic, lots[random_.next() % lots.size()]});
}

}  // namespace etd::sim
