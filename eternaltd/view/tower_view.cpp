#include "eternaltd/view/tower_view.hpp"

namespace etd {
namespace {

constexpr Ticks between_turns{20};

}  // namespace

void TowerView::on(const event::TowerPlaced& placed) {
  slot_for(figures_, placed.tower).body = {stage_, tower_of(stage_.match, placed.tower)};
  plots_.build(placed.cell, placed.kind);
  redraw(placed.tower);
}

void TowerView::on(const event::TowerSold& sold) {
  figures_[slot_of(sold.tower)] = {};
  plots_.clear(sold.cell);
}

void TowerView::redraw(TowerId id) {
  Figure& figure = figures_[slot_of(id)];
  const Tower& tower = tower_of(stage_.match, id);
  figure.body.dress(stage_.world, wardrobe_, tower);
  figure.label.show(stage_.world, figure.body.top(), label_lines(stage_.words, tower));
}

void TowerView::change_models() {
  for (std::size_t slot = 0; slot < figures_.size(); ++slot) {
    const std::optional<Tower>& tower = stage_.match.towers[slot];
    if (!tower) continue;
    figures_[slot].body.forget_models();
    figures_[slot].body.dress(stage_.world, wardrobe_, *tower);
  }
}

void TowerView::face(TowerId id, EnemyId target) {
  Figure& figure = figures_[slot_of(id)];
  if (!figure.turning.take(stage_.now(), between_turns)) return;
  figure.body.face(stage_.to_world(position_of(enemy_of(stage_.match, target))));
}

}  // namespace etd
