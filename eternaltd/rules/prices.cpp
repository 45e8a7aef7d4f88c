#include "eternaltd/rules/prices.hpp"

namespace etd {

Gold surcharge(int towers_standing) {
  if (towers_standing < surcharge_threshold) return {};
  // 1.2 for every ten towers, truncated.
  return {towers_standing / 10 * 6 / 5};
}

Gold placement_price(const Match& match, TowerKind kind) {
  return facts_of(kind).cost + surcharge(tower_count(match));
}

Gold upgrade_price(const Tower& tower) {
  return tower.stored_cost * upgrade_cost_factor;
}

Gold sale_value(const Match& match, const Tower& tower) {
  if (match.now - tower.placed_at < refund_window) return tower.paid;
  return percent_of(tower.stored_cost + surcharge(tower_count(match)), sale_percent).whole;
}

}  // namespace etd
