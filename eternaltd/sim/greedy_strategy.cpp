#include "eternaltd/sim/greedy_strategy.hpp"

#include <algorithm>

#include "eternaltd/sim/appraiser.hpp"
#include "eternaltd/sim/offers.hpp"
#include "eternaltd/sim/outpost.hpp"

namespace etd::sim {
namespace {

/// This bounds the work when the strategy has gold for everything.
constexpr int max_purchases_per_wave = 60;
constexpr int offers_per_purchase = 160;
/// A Gold Mine may take the place of a tower, if that raises the strain by less than this share.
constexpr double most_harm_of_a_mine = 0.03;

double felt_price(const Purchase& purchase, Gold price, const Preferences& preferences) {
  double dislike = 0, moves = 0, lots = 0;
  for (const Move& move : purchase) {
    if (move.action == Move::Action::sell) continue;
    dislike += preferences.dislike[slot_of(move.tower)];
    ++moves;
    if (move.action == Move::Action::place) ++lots;
  }
  return (static_cast<double>(price.amount) + lots * preferences.lot_value) * dislike / moves;
}

/// The best of the purchases that it has been shown.
struct Choice {
  void consider(const Purchase& other, Gold other_price, double other_merit) {
    if (other_merit > merit) *this = {other, other_price, other_merit};
  }

  Purchase purchase;
  Gold price;
  double merit = 0;
};

/// The purchase is empty when it is better to save.
Purchase choose(const Match& match, const Forecast& forecast, Offers& offers,
                const Preferences& preferences) {
  Appraiser appraiser(match, forecast);
  const Gold gold = gold_of(match);
  const bool is_last_chance = match.wave + 1 == std::ssize(match.level->waves);
  const bool may_save = !is_last_chance && appraiser.next_strain() < preferences.saving_strain;
  const double within_reach =
      static_cast<double>(gold.amount) * (may_save ? preferences.patience : 1);
  Choice weapon, mine{.merit = preferences.mine_payback};
  Purchase offer;
  for (int drawn = 0; drawn < offers_per_purchase; ++drawn) {
    offers.draw(offer);
    if (offer.empty()) continue;
    const auto [price, relief, income] = appraiser.appraise(offer);
    const auto amount = static_cast<double>(price.amount);
    if (offer.back().tower == TowerKind::gold_mine) {
      const bool is_harmless = -relief < most_harm_of_a_mine * appraiser.strain();
      if (price <= gold && is_harmless) mine.consider(offer, price, income / amount);
    } else if (amount <= within_reach && relief > 1e-9) {
      const double lost_income = std::max(0.0, -income);
      weapon.consider(offer, price, relief / (felt_price(offer, price, preferences) + lost_income));
    }
  }
  if (!mine.purchase.empty() && appraiser.next_strain() < preferences.mine_strain) {
    return mine.purchase;
  }
  return weapon.price <= gold ? weapon.purchase : Purchase{};
}

void raise_outposts(SimulatedPlayer& player, bool with_beam) {
  for (std::size_t left = player.match().level->field.starts().size(); left > 0; --left) {
    const Purchase outpost = best_outpost(player.match(), with_beam);
    if (outpost.empty()) return;
    for (const Move& move : outpost) player.make(move);
  }
}

}  // namespace

bool raise_next_wall(SimulatedPlayer& player, const BuildPlan& plan, double share_of_gold) {
  const Match& match = player.match();
  for (const std::vector<Cell>& wall : plan.walls) {
    Purchase rest;
    Gold price;
    for (const Cell cell : wall) {
      if (tower_at(match, cell)) continue;
      price = price + facts_of(TowerKind::barricade).cost +
              surcharge(tower_count(match) + static_cast<int>(rest.size()));
      rest.push_back({Move::Action::place, TowerKind::barricade, cell});
    }
    if (rest.empty()) continue;
    const double spare = share_of_gold * static_cast<double>(gold_of(match).amount);
    if (static_cast<double>(price.amount) > spare) return false;
    for (const Move& move : rest) player.make(move);
    return true;
  }
  return false;
}

void GreedyStrategy::build(SimulatedPlayer& player) {
  const Match& match = player.match();
  raise_next_wall(player, plan_, preferences_.wall_share);
  if (std::ranges::count(kinds_, TowerKind::gold_mine) > 0 && is_next_wave_rich(match)) {
    raise_outposts(player, std::ranges::count(kinds_, TowerKind::beam) > 0);
  }
  const Forecast forecast(match, preferences_.emphasis);
  Offers offers(match, forecast.bounties(), plan_.lots, kinds_,
                Random{preferences_.seed + match.wave}.next());
  for (int bought = 0; bought < max_purchases_per_wave; ++bought) {
    const Purchase purchase = choose(match, forecast, offers, preferences_);
    if (purchase.empty()) return;
    for (const Move& move : purchase) player.make(move);
  }
}

}  // namespace etd::sim
