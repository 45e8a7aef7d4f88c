#include "eternaltd/sim/strategies.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "eternaltd/sim/builder.hpp"

namespace etd::sim {
namespace {

using enum Move::Action;
using enum TowerKind;

/// The old trick of maze games: as enemies come to the gap in a wall, open its far end and close
/// the gap, so that they walk back. Rubble is there to defeat it.
class Juggler : public Strategy {
 public:
  explicit Juggler(const Blueprint& blueprint)
      : wall_(blueprint.walls.front()), builder_(without_gate(blueprint), {basic}) {}

  void build(Player& player) override {
    for (const Cell cell : wall_) player.make({place, barricade, cell});
    builder_.build(player);
  }

  void react(Player& player) override {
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
  static Blueprint without_gate(Blueprint blueprint) {
    const std::vector<Cell>& wall = blueprint.walls.front();
    if (!wall.empty()) std::erase(blueprint.lots, wall.front());
    return blueprint;
  }

  std::vector<Cell> wall_;
  Builder builder_;
};

std::unique_ptr<Strategy> make_idle(const Field& /*field*/) {
  return std::make_unique<Strategy>();
}

std::unique_ptr<Strategy> make_line(const Field& field) {
  return std::make_unique<Builder>(line_blueprint(field), std::vector{basic});
}

std::unique_ptr<Strategy> make_juggle(const Field& field) {
  return std::make_unique<Juggler>(gate_blueprint(field));
}

std::unique_ptr<Strategy> make_maze(const Field& field) {
  return std::make_unique<Builder>(maze_blueprint(field), std::vector{basic});
}

std::unique_ptr<Strategy> make_supports(const Field& field) {
  std::vector<TowerKind> kinds;
  for (const TowerFacts& facts : tower_table) {
    if (facts.kind != barricade) kinds.push_back(facts.kind);
  }
  return std::make_unique<Builder>(maze_blueprint(field), std::move(kinds));
}

constexpr std::array<StrategyInfo, 5> all{{
    {"idle", "builds nothing", make_idle},
    {"line", "a straight line of Basic Towers", make_line},
    {"juggle", "sells and rebuilds Barricades to keep enemies walking", make_juggle},
    {"maze", "a maze of Basic Towers", make_maze},
    {"supports", "a maze of Basic Towers with supports", make_supports},
}};

}  // namespace

std::span<const StrategyInfo> strategies() {
  return all;
}

}  // namespace etd::sim
