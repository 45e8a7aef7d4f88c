#include "eternaltd/sim/outpost.hpp"

#include <algorithm>

#include "eternaltd/sim/bounties.hpp"

namespace etd::sim {
namespace {

constexpr std::array outpost_levels{3, 4};
/// A Basic Tower is an outpost already if its kills pay this many percent more.
constexpr int least_outpost_percent = 30;

bool is_in_base_range(Cell tower, Cell cell) {
  return distance_squared(centre_of(tower), centre_of(cell)) <= base_range * base_range;
}

std::vector<Cell> starts_without_outpost(const Match& match) {
  std::vector<Cell> starts = match.level->field.starts();
  for (const Reload& reload : match.reloads) {
    const Tower& tower = tower_of(match, reload.tower);
    if (tower.stats.gold_percent < least_outpost_percent) continue;
    std::erase_if(starts, [&](Cell start) { return is_in_base_range(tower.cell, start); });
  }
  return starts;
}

std::vector<Cell> room_round(const Match& match, Cell site) {
  std::vector<Cell> room;
  for (const Heading way : eight_ways) {
    if (is_vacant(match, site + way)) room.push_back(site + way);
  }
  return room;
}

/// What the mines bring in grows with their number, and with that of the starts in range.
std::optional<Cell> outpost_site(const Match& match) {
  const std::vector<Cell> starts = starts_without_outpost(match);
  std::optional<Cell> best;
  std::ptrdiff_t best_merit = 0;
  for (Cell cell; cell.row < match.tiles.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < match.tiles.columns(); ++cell.column) {
      const auto in_range =
          std::ranges::count_if(starts, [&](Cell start) { return is_in_base_range(cell, start); });
      if (in_range == 0 || !is_vacant(match, cell)) continue;
      const std::ptrdiff_t merit = in_range * std::ssize(room_round(match, cell));
      if (merit <= best_merit) continue;
      best = cell;
      best_merit = merit;
    }
  }
  return best;
}

/// Makes those of its moves that the gold and the enemies' way allow, and returns them.
Purchase build_outpost(Match& match, Cell site, int level, bool with_beam) {
  Purchase moves;
  Events events;
  const auto make = [&](const Move& move) {
    const bool is_made = !perform(match, move.command(), events).refusal;
    if (is_made) moves.push_back(move);
    return is_made;
  };
  if (!make({Move::Action::place, TowerKind::basic, site})) return {};
  for (; level > 1; --level) make({Move::Action::upgrade, TowerKind::basic, site});
  bool lacks_beam = with_beam;
  for (const Cell cell : room_round(match, site)) {
    const TowerKind kind = lacks_beam ? TowerKind::beam : TowerKind::gold_mine;
    if (make({Move::Action::place, kind, cell})) lacks_beam = false;
  }
  return moves;
}

std::int64_t income_of_next_wave(const Match& match) {
  return (gold_of(rehearse_next_wave(match)) - gold_of(match)).amount;
}

}  // namespace

Purchase best_outpost(const Match& match, bool with_beam) {
  const std::optional<Cell> site = outpost_site(match);
  if (!site) return {};
  Purchase best;
  std::optional<std::int64_t> best_income;
  for (const int level : outpost_levels) {
    Match trial = match;
    Purchase moves = build_outpost(trial, *site, level, with_beam);
    if (std::ranges::count(moves, TowerKind::gold_mine, &Move::tower) == 0) break;
    if (!best_income) best_income = income_of_next_wave(match);
    const Gold price = gold_of(match) - gold_of(trial);
    const std::int64_t income = income_of_next_wave(trial) - price.amount / 2;
    if (income <= *best_income) continue;
    best_income = income;
    best = std::move(moves);
  }
  return best;
}

}  // namespace etd::sim
