#pragma once

#include <utility>
#include <vector>

#include "eternaltd/sim/blueprint.hpp"
#include "eternaltd/sim/play.hpp"

namespace etd::sim {

/// Before each wave it raises the next wall, if that takes at most half its gold. Then it buys,
/// again and again, whatever the forecast says helps most for its price: one of `kinds` on a lot,
/// or an upgrade. It saves up when that is too dear.
class Builder : public Strategy {
 public:
  Builder(Blueprint blueprint, std::vector<TowerKind> kinds)
      : blueprint_(std::move(blueprint)), kinds_(std::move(kinds)) {}

  void build(Player& player) override;

 private:
  Blueprint blueprint_;
  std::vector<TowerKind> kinds_;
};

}  // namespace etd::sim
