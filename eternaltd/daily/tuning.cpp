#include "eternaltd/daily/tuning.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

#include "eternaltd/sim/greedy_strategy.hpp"

namespace etd::daily {
namespace {

/// The share rises evenly between these, from the first wave to the last. What is left over is room
/// for a player's mistakes.
constexpr double first_share = 0.4, last_share = 0.85;
/// The healths that are tried form a ladder of so many rungs.
constexpr int rungs = 256;
constexpr double rung_ratio = 1.05;
/// A wave outgrows the trend by no more than this, or one lucky purchase would set the bar.
constexpr double highest_jump = 1.4;
/// A wave that has to be this far below the trend is no test of a build.
constexpr double harmless_factor = 0.3;
/// These are fitted to Basic Towers alone, so that no one opening is needed to survive them.
constexpr int opening_waves = 3;
/// These can stop some builds at any health.
constexpr Traits absolute_traits =
    traits_of({Trait::shield, Trait::beamproof, Trait::waterproof, Trait::fireproof,
               Trait::earthproof, Trait::airproof});

/// Plans no wall, but the lots that are nearest to a point on the paths. The paths stay open, or
/// enemies would turn away from the towers. Each attempt tries another point.
sim::BuildPlan cluster_plan(const Field& field, int towers, int attempt) {
  std::vector<Cell> sights, lots;
  Grid<Tile> tiles = field.tiles();
  for (const Cell start : field.starts()) {
    const std::vector<Cell> path = path_from(field.distances(), start);
    sights.push_back(path[path.size() * (6 - attempt % 6) / 8]);
    for (const Cell cell : path) tiles[cell] = Tile::scenery;
  }
  for (Cell cell; cell.row < field.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < field.columns(); ++cell.column) {
      if (tiles[cell] == Tile::floor) lots.push_back(cell);
    }
  }
  std::ranges::stable_sort(lots, {}, [&](Cell lot) {
    double spread = 0;
    for (const Cell sight : sights) spread += distance_squared(centre_of(lot), centre_of(sight));
    return spread;
  });
  lots.resize(std::min<std::size_t>(lots.size(), towers));
  return {.lots = std::move(lots)};
}

sim::GreedyStrategy builder_for(const Match& match, const Modifiers& modifiers, int attempt) {
  std::vector kinds{TowerKind::basic};
  if (match.wave >= opening_waves) std::ranges::copy(modifiers.supports, std::back_inserter(kinds));
  const Field& field = match.level->field;
  if (!modifiers.has(Modifier::few_towers)) return {sim::maze_plan(field), std::move(kinds)};
  // The lots open one by one, or cheap towers would take them all before any support pays.
  return {cluster_plan(field, std::min(tower_limit, tower_limit / 2 + match.wave), attempt),
          std::move(kinds)};
}

void remove_absolute_traits(Wave& wave) {
  const auto strip = [](Traits& traits) { traits.bits &= ~absolute_traits.bits; };
  for (WaveEntry& entry : wave) {
    strip(entry.traits);
    std::ranges::for_each(entry.phases, strip);
  }
}

/// Halves the health of the squads with an absolute trait, and returns whether there are any.
bool weaken_absolute_squads(Wave& wave) {
  bool has_any = false;
  for (WaveEntry& entry : wave) {
    if (!(entry.traits & absolute_traits).any()) continue;
    entry.health_multiplier /= 2;
    has_any = true;
  }
  return has_any;
}

void thin_out(Wave& wave) {
  for (WaveEntry& entry : wave) *entry.amount -= *entry.amount / 4;
}

bool holds_next_wave(Match match) {
  const int lives = match.lives;
  Events events;
  perform(match, StartWave{}, events);
  while (match.phase == Phase::fighting && match.lives == lives) {
    events.clear();
    step(match, {}, events);
  }
  return match.lives == lives;
}

/// The rules read a wave only as it starts, so those to come may change under the match.
class Tuner final : public sim::Strategy {
 public:
  Tuner(Level& level, const Modifiers& modifiers, int attempt)
      : level_(level), modifiers_(modifiers), attempt_(attempt) {}

  void build(sim::SimulatedPlayer& player) override {
    const Match& match = player.match();
    builder_for(match, modifiers_, attempt_).build(player);
    const double factor = fit_next_wave(match);
    // The later waves follow in part, so that the builder plans for what will really come.
    const double trend = (1 + factor) / 2;
    for (Wave& wave : level_.waves | std::views::drop(match.wave + 1)) {
      wave = sim::with_health_factor(wave, trend);
    }
    for (Wave& wave : level_.sudden_death) wave = sim::with_health_factor(wave, trend);
  }

 private:
  /// Returns what it has multiplied the wave's health by.
  double fit_next_wave(const Match& match) {
    Wave& wave = level_.waves[match.wave];
    Wave draft = wave;
    const auto holds = [&](double factor) {
      wave = sim::with_health_factor(draft, factor);
      return holds_next_wave(match);
    };
    // At this factor one plain arrow kills, so less health would make the wave no easier.
    const double lowest = base_damage / squads_of(level_, match.wave + 1).front().max_health;
    // A squad that the builder has no answer to must not make the rest of its wave harmless.
    for (int times = 0; times < 3 && !holds(1); ++times) {
      if (!weaken_absolute_squads(draft)) break;
    }
    if (!holds(std::max(2 * lowest, harmless_factor))) remove_absolute_traits(draft);
    for (int times = 0; times < 3 && !holds(2 * lowest); ++times) thin_out(draft);

    int held = 0;
    for (int failed = rungs; failed - held > 1;) {
      const int rung = (held + failed) / 2;
      (holds(compound(lowest, rung_ratio, rung)) ? held : failed) = rung;
    }
    const double progress = match.wave / static_cast<double>(level_.waves.size() - 1);
    const double share = first_share + (last_share - first_share) * progress;
    double factor = compound(lowest, rung_ratio, held) * share;
    factor = std::max(lowest, std::min(factor, highest_jump));
    // A weaker wave takes another course, and now and then gets further.
    while (!holds(factor) && factor > lowest) factor /= rung_ratio;
    return factor;
  }

  Level& level_;
  const Modifiers& modifiers_;
  int attempt_;
};

}  // namespace

BuildOrder tune(Level& level, const Modifiers& modifiers, std::uint64_t seed, int attempt) {
  const auto draft = std::make_shared<Level>(std::move(level));
  Tuner tuner{*draft, modifiers, attempt};
  sim::Report report = sim::play(draft, tuner, seed, static_cast<int>(draft->waves.size()));
  level = std::move(*draft);
  return std::move(report.waves);
}

}  // namespace etd::daily
