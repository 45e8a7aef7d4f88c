#include <algorithm>
#include <map>
#include <set>

#include "scripts.hpp"

using namespace etd;
using namespace etd::test;

namespace {

/// A flood that shares no code with the rules' own search.
std::set<Cell> cells_with_a_path(const Match& match) {
  std::set<Cell> found;
  for (std::vector<Cell> open = match.level->field.ends(); !open.empty();) {
    const auto [column, row] = open.back();
    open.pop_back();
    const Tile tile = match.tiles.value_or({column, row}, Tile::scenery);
    if (tile == Tile::scenery || tile == Tile::tower || tile == Tile::rubble) continue;
    if (!found.insert({column, row}).second) continue;
    open.insert(open.end(),
                {{column + 1, row}, {column - 1, row}, {column, row + 1}, {column, row - 1}});
  }
  return found;
}

std::int64_t balance_of(const Events& events) {
  std::int64_t gold = 0;
  for (const Event& one : events) {
    if (const auto* it = std::get_if<event::TowerPlaced>(&one)) gold -= it->price.amount;
    if (const auto* it = std::get_if<event::TowerUpgraded>(&one)) gold -= it->price.amount;
    if (const auto* it = std::get_if<event::TowerSold>(&one)) gold += it->value.amount;
    if (const auto* it = std::get_if<event::EnemyKilled>(&one)) gold += it->bounty.amount;
  }
  return gold;
}

}  // namespace

TEST_CASE("A path always remains, from every start and every living ground enemy") {
  for_all_scripts([](const Script& script) {
    Match match = small_match(1);
    play(match, script, [&](const Events&) {
      const std::set<Cell> connected = cells_with_a_path(match);
      for (const Cell start : match.level->field.starts()) RC_ASSERT(connected.contains(start));
      for (const EnemyId id : match.living) {
        const Enemy& enemy = enemy_of(match, id);
        RC_ASSERT(enemy.air || connected.contains(cell_of(enemy)));
        RC_ASSERT(enemy.air || connected.contains(enemy.goal));
      }
    });
  });
}

TEST_CASE("Gold never goes negative, and every coin is accounted for") {
  for_all_scripts([](const Script& script) {
    Match match = small_match(1, {150});
    play(match, script, [&](const Events& events) {
      RC_ASSERT(gold_of(match).amount >= 0);
      RC_ASSERT(gold_of(match).amount == 150 + balance_of(events));
    });
  });
}

TEST_CASE("Recalculated bonuses equal bonuses computed from nothing") {
  for_all_scripts([](const Script& script) {
    Match match = small_match(1);
    play(match, script, [&](const Events&) {
      std::map<std::uint64_t, Tower> by_age;
      for (const auto& tower : match.towers) {
        if (tower) by_age.emplace(tower->serial, *tower);
      }
      for (const Reload& reload : match.reloads) {
        const Tower& tower = tower_of(match, reload.tower);
        std::vector<Neighbour> neighbours;
        for (const auto& [serial, other] : by_age) {
          const int gap = std::max(std::abs(other.cell.column - tower.cell.column),
                                   std::abs(other.cell.row - tower.cell.row));
          if (gap == 1) neighbours.push_back({other.kind, other.level});
        }
        RC_ASSERT(tower.stats == basic_tower_stats(tower.level, neighbours));
        RC_ASSERT(reload.interval == tower.stats.interval.count);
      }
    });
  });
}

TEST_CASE("The same seed and commands give the same match, even through a copy made midway") {
  for_all_scripts([](const Script& script) {
    Match whole = small_match(script.size());
    Match halted = whole;
    const Events all = play(whole, script);
    const std::size_t half = script.size() / 2;
    Events joined = play(halted, std::span(script).first(half));
    Match resumed = halted;
    for (const Event& one : play(resumed, std::span(script).subspan(half))) joined.push_back(one);
    RC_ASSERT(resumed == whole);
    RC_ASSERT(joined == all);
  });
}

TEST_CASE("A command that is refused changes nothing") {
  for_all_scripts([](const Script& script) {
    Match match = small_match(1, {300});
    for (const std::uint32_t move : script) {
      Match tried = match;
      Events events;
      const bool refused = perform(tried, command_in(move), events).refusal.has_value();
      RC_ASSERT(refused == (tried == match));
      RC_ASSERT(refused == events.empty());
      play(match, {&move, 1});
    }
  });
}

TEST_CASE("Every arrow that is launched has an id of its own until it ends") {
  for_all_scripts([](const Script& script) {
    Match match = small_match(1);
    std::set<ArrowId> flying;
    for (const Event& one : play(match, script)) {
      if (const auto* it = std::get_if<event::ArrowLaunched>(&one)) {
        RC_ASSERT(flying.insert(it->arrow).second);
      }
      if (const auto* it = std::get_if<event::ArrowEnded>(&one)) {
        RC_ASSERT(flying.erase(it->arrow) == 1U);
      }
    }
    RC_ASSERT(flying.size() == match.arrows.size());
  });
}

TEST_CASE("The generator gives SplitMix64's sequence") {
  Random random{0};
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  CHECK(random.next() == 0x6E789E6AA1B965F4);
}
