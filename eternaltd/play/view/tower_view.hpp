#pragma once

#include <array>
#include <memory>
#include <vector>

#include "eternaltd/play/view/cell_blocks.hpp"
#include "eternaltd/play/view/cooldown.hpp"
#include "eternaltd/play/view/redraw_queue.hpp"
#include "eternaltd/play/view/tower_body.hpp"
#include "eternaltd/rules/events.hpp"

namespace etd {

/// Shows each tower as a body in a yard. One that does not fire costs nothing.
class TowerView {
 public:
  TowerView(const ViewContext& view, ModelSource& models);

  void on(const event::TowerPlaced& placed) { redraw(placed.cell); }
  void on(const event::TowerUpgraded& upgraded) { redraw(upgraded.tower); }
  void on(const event::StatsChanged& changed) { redraw(changed.tower); }
  void on(const event::TowerSold& sold);
  void on(const event::RubbleLeft& left) { redraws_.request(left.cell); }
  void on(const event::RubbleCleared& cleared) { redraws_.request(cleared.cell); }
  void on(const event::ArrowLaunched& shot) { face(shot.tower, shot.target); }
  void on(const event::BeamFired& shot) { face(shot.tower, shot.target); }

  /// Gives the arena its blocks back, before another view takes the place of this one.
  void clear_yards() { cell_blocks_.clear_all(); }

  const TowerModels& tower_models() const { return tower_models_; }
  const TowerLooks& looks_of(Seat owner) const { return looks_[slot_of(owner)]; }
  /// The seat's towers that stand are drawn anew.
  void set_looks(Seat owner, const TowerLooks& looks);

  /// It changes whenever a tower is placed, changed, sold or drawn.
  std::uint64_t revision() const { return revision_; }
  /// The shape is flat if the tower has not been drawn yet.
  BodyShape shape_seen_by(const rampart::Player& viewer, const Tower& tower) const;
  /// Makes the body glow on `layer` for as long as the result is kept. That is null if the tower
  /// has not been drawn yet.
  std::shared_ptr<void> outline(TowerId id, const rampart::Player& viewer, rampart::Layer layer,
                                Glow glow);

 private:
  /// A slot is kept small, since placing a tower may reallocate all of them.
  struct Slot {
    /// It is null until the tower is drawn.
    std::unique_ptr<TowerBody> shown;
    Cooldown turning;
  };

  TowerBody* body_of(TowerId id) const;
  bool shows_model(const rampart::Player& viewer, const TowerBody& body) const {
    return body.has_model() && tower_models_.are_visible_to(viewer);
  }
  void redraw(TowerId id) { redraw(tower_of(view_.match, id).cell); }
  void redraw(Cell cell);
  void draw(Cell cell);
  void draw_tower(TowerId id);
  void change_models();
  void face(TowerId id, EnemyId target);

  const ViewContext& view_;
  std::uint64_t revision_ = 0;
  Visibility visibility_;
  CellBlocks cell_blocks_;
  TowerModels tower_models_;
  /// It is indexed by TowerId.
  std::vector<Slot> slots_;
  RedrawQueue redraws_;
  /// It is indexed by Seat.
  std::array<TowerLooks, max_seats> looks_;
};

}  // namespace etd
