#pragma once

#include <vector>

#include "eternaltd/rules/events.hpp"
#include "eternaltd/view/cooldown.hpp"
#include "eternaltd/view/label.hpp"
#include "eternaltd/view/plots.hpp"

namespace etd {

/// Shows each tower as a mob in a yard, under its label. One that does not fire costs nothing.
class TowerView {
 public:
  explicit TowerView(const Stage& stage) : stage_(stage), plots_(stage) {}

  void on(const event::TowerPlaced& placed);
  void on(const event::TowerUpgraded& upgraded);
  void on(const event::StatsChanged& changed) { relabel(changed.tower); }
  void on(const event::TowerSold& sold);
  void on(const event::RubbleLeft& left) { plots_.ruin(left.cell); }
  void on(const event::RubbleCleared& cleared) { plots_.clear(cleared.cell); }
  void on(const event::ArrowLaunched& shot) { face(shot.tower, shot.target); }
  void on(const event::BeamFired& shot) { face(shot.tower, shot.target); }

 private:
  struct Figure {
    rampart::Entity body;
    rampart::Vec3 feet;
    double height = 0;
    Label label;
    Cooldown turning;
  };

  void relabel(TowerId id);
  void face(TowerId id, EnemyId target);

  const Stage& stage_;
  Plots plots_;
  std::vector<Figure> figures_;
};

}  // namespace etd
