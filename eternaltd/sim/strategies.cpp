#include "eternaltd/sim/strategies.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "eternaltd/sim/greedy_strategy.hpp"
#include "eternaltd/sim/naive_strategy.hpp"

namespace etd::sim {
namespace {

using enum Move::Action;
using enum TowerKind;

/// The old trick of maze games: as enemies come to the gap in a wall, open its far end and close
/// the gap, so that they walk back. Rubble is there to defeat it.
class Juggler : public Strategy {
 public:
  explicit Juggler(const BuildPlan& plan)
      : wall_(plan.walls.front()), builder_(without_gate(plan), {basic}) {}

  void build(SimulatedPlayer& player) override {
    for (const Cell cell : wall_) player.make({place, barricade, cell});
    builder_.build(player);
  }

  void react(SimulatedPlayer& player) override {
    const Match& match = player.match();
    if (wall_.size() < 2) return;
    const Cell last = wall_.back(), before = wall_[wall_.size() - 2];
    const Cell gap{2 * last.column - before.column, 2 * last.row - before.row};
    const bool they_are_close = std::ranges::any_of(match.living, [&](EnemyId id) {
      const Cell cell = cell_of(enemy_of(match, id));
      return std::abs(cell.column - gap.column) + std::abs(cell.row - gap.row) <= 2;
    });
    if (they_are_close && player.make({sell, barricade, wall_.front()})) {
      player.make({place, barricade, gap});
    }
  }

 private:
  static BuildPlan without_gate(BuildPlan plan) {
    const std::vector<Cell>& wall = plan.walls.front();
    if (!wall.empty()) std::erase(plan.lots, wall.front());
    return plan;
  }

  std::vector<Cell> wall_;
  GreedyStrategy builder_;
};

std::unique_ptr<Strategy> make_idle(const Field& /*field*/) {
  return std::make_unique<Strategy>();
}

std::unique_ptr<Strategy> make_naive(const Field& field) {
  return std::make_unique<NaiveStrategy>(field);
}

std::unique_ptr<Strategy> make_line(const Field& field) {
  return std::make_unique<GreedyStrategy>(line_plan(field), std::vector{basic});
}

std::unique_ptr<Strategy> make_juggle(const Field& field) {
  return std::make_unique<Juggler>(gate_plan(field));
}

std::unique_ptr<Strategy> make_maze(const Field& field) {
  return std::make_unique<GreedyStrategy>(maze_plan(field), std::vector{basic});
}

std::unique_ptr<Strategy> make_supports(const Field& field) {
  std::vector<TowerKind> kinds = all_supports();
  kinds.push_back(basic);
  return std::make_unique<GreedyStrategy>(maze_plan(field), std::move(kinds));
}

constexpr std::array<StrategyInfo, 6> all{{
    {"idle", "builds nothing", make_idle},
    {"naive", "follows the hints, but builds no beam", make_naive},
    {"line", "a straight line of Basic Towers", make_line},
    {"juggle", "sells and rebuilds Barricades to keep enemies walking", make_juggle},
    {"maze", "a maze of Basic Towers", make_maze},
    {"supports", "a maze of Basic Towers with supports", make_supports},
}};

}  // namespace

std::span<const StrategyInfo> strategies() {
  return all;
}

Report play(const std::shared_ptr<const Level>& level, std::string_view strategy,
            std::uint64_t seed, int last_wave, Difficulty difficulty) {
  const auto* named = std::ranges::find(all, strategy, &StrategyInfo::key);
  if (named == all.end())
    throw std::invalid_argument("no strategy is called " + std::string{strategy});
  return play(level, *named->make(level->field), seed, last_wave, difficulty);
}

}  // namespace etd::sim
