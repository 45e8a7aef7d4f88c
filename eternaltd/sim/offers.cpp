#include "eternaltd/sim/offers.hpp"

#include <algorithm>
#include <iterator>

#include "eternaltd/sim/forecast.hpp"

namespace etd::sim {
namespace {

/// Against armor a new Basic Tower may do nothing until it is upgraded, so it is offered upgraded.
constexpr int max_opening_level = 4;
/// A lot for a new tower is the best of so many.
constexpr int lots_compared = 8;
/// This share of the offers may tear down a tower that was never upgraded, to use its lot.
constexpr int replacing_percent = 15;

}  // namespace

Offers::Offers(const Match& match, const Bounties& bounties, const std::vector<Cell>& lots,
               const std::vector<TowerKind>& kinds, std::uint64_t seed)
    : match_(match),
      bounties_(bounties),
      lots_(lots),
      has_beam_(std::ranges::count(kinds, TowerKind::beam) > 0),
      has_mine_(std::ranges::count(kinds, TowerKind::gold_mine) > 0),
      passing_(match.tiles.columns(), match.tiles.rows(), -1),
      random_{seed} {
  std::ranges::copy_if(kinds, std::back_inserter(supports_), is_support);
  const Traffic traffic(match);
  for (const Cell lot : lots) {
    passing_[lot] = traffic.near(lot, base_range, false) + traffic.near(lot, base_range, true);
  }
}

void Offers::draw(Purchase& purchase) {
  purchase.clear();
  if (lots_.empty()) return;
  const int roll = match_.reloads.empty() ? 0 : random_.between(0, 99);
  if (roll < 12) return draw_battery(purchase);
  if (roll >= 92 && has_mine_) return draw_mine(purchase);
  const Cell shooter = any_shooter().cell;
  if (roll < 28) return purchase.push_back({Move::Action::upgrade, TowerKind::basic, shooter});
  if (roll < 65 && !supports_.empty()) return draw_supports(purchase, shooter);
  const Tower* neighbour = any_neighbour(shooter);
  if (neighbour == nullptr) return;
  if (roll < 80 && is_support(neighbour->kind)) {
    return purchase.push_back({Move::Action::upgrade, neighbour->kind, neighbour->cell});
  }
  add_beside(purchase, neighbour->cell, TowerKind::basic, random_.between(1, max_opening_level));
}

/// Offers new Basic Towers together with their supports, since neither would be bought alone.
void Offers::draw_battery(Purchase& purchase) {
  const Cell lot = busy_lot();
  const int level = random_.between(1, max_opening_level);
  if (!is_free(purchase, lot)) return;
  if (!has_beam_ || random_.chance(30)) return add_tower(purchase, lot, TowerKind::basic, level);
  // A support that comes before the generator wins the tie of their elements.
  if (random_.chance(40)) add_beside(purchase, lot, any_of(supports_), 1);
  if (!is_free(purchase, lot)) return;
  add_tower(purchase, lot, TowerKind::beam, 1);
  for (int left = random_.between(1, 4); left > 0; --left) {
    add_beside(purchase, lot, TowerKind::basic, level);
  }
}

/// It may take several supports to change a tower's element, or to take a tick off its interval.
void Offers::draw_supports(Purchase& purchase, Cell shooter) {
  const TowerKind kind = any_of(supports_);
  do {
    add_beside(purchase, shooter, kind, random_.chance(15) ? 2 : 1);
  } while (random_.chance(30));
}

/// A mine pays beside the towers that make the kills.
void Offers::draw_mine(Purchase& purchase) {
  Cell killer = any_shooter().cell;
  for (int compared = 1; compared < lots_compared; ++compared) {
    if (const Cell other = any_shooter().cell; bounties_[other] > bounties_[killer]) killer = other;
  }
  const Tower* neighbour = any_neighbour(killer);
  if (neighbour == nullptr || neighbour->kind != TowerKind::gold_mine) {
    return add_beside(purchase, killer, TowerKind::gold_mine, 1);
  }
  purchase.push_back({Move::Action::upgrade, TowerKind::gold_mine, neighbour->cell});
}

void Offers::add_beside(Purchase& purchase, Cell cell, TowerKind kind, int level) {
  const bool may_replace =
      purchase.empty() && (kind == TowerKind::gold_mine || random_.chance(replacing_percent));
  const std::uint64_t first = random_.next() % eight_ways.size();
  for (std::size_t turn = 0; turn < eight_ways.size(); ++turn) {
    const Cell lot = cell + eight_ways[(first + turn) % eight_ways.size()];
    if (passing_.value_or(lot, -1) < 0) continue;
    if (is_free(purchase, lot)) return add_tower(purchase, lot, kind, level);
    if (!may_replace) continue;
    const Tower& tower = tower_of(match_, match_.tower_ids[lot]);
    if (tower.level == 1 && tower.kind != kind) {
      return add_tower(purchase, lot, kind, level);
    }
  }
}

void Offers::add_tower(Purchase& purchase, Cell lot, TowerKind kind, int level) const {
  if (const auto id = tower_at(match_, lot)) {
    purchase.push_back({Move::Action::sell, tower_of(match_, *id).kind, lot});
  }
  purchase.push_back({Move::Action::place, kind, lot});
  for (; level > 1; --level) purchase.push_back({Move::Action::upgrade, kind, lot});
}

bool Offers::is_free(const Purchase& purchase, Cell lot) const {
  return is_vacant(match_, lot) && std::ranges::find(purchase, lot, &Move::cell) == purchase.end();
}

Cell Offers::busy_lot() {
  Cell best = any_of(lots_);
  for (int compared = 1; compared < lots_compared; ++compared) {
    if (const Cell lot = any_of(lots_); passing_[lot] > passing_[best]) best = lot;
  }
  return best;
}

/// Looks one way at random. Returns null if no tower stands there.
const Tower* Offers::any_neighbour(Cell cell) {
  const auto id = tower_at(match_, cell + eight_ways[random_.next() % eight_ways.size()]);
  return id ? &tower_of(match_, *id) : nullptr;
}

/// It favours the upgraded ones, since supports do most for those.
const Tower& Offers::any_shooter() {
  const Tower& one = tower_of(match_, any_of(match_.reloads).tower);
  const Tower& other = tower_of(match_, any_of(match_.reloads).tower);
  return other.level > one.level && random_.chance(50) ? other : one;
}

}  // namespace etd::sim
