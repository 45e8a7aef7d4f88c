#include "eternaltd/play/view/tower_view.hpp"

#include <utility>

namespace etd {
namespace {

constexpr Ticks between_turns{20};

}  // namespace

TowerView::TowerView(const ViewContext& view, ModelSource& models)
    : view_(view),
      visibility_(view),
      cell_blocks_(view),
      tower_models_(view.world, models, [this] { change_models(); }),
      redraws_(view, [this](Cell cell) { draw(cell); }) {}

void TowerView::on(const event::TowerSold& sold) {
  slot_for(slots_, sold.tower) = {};
  redraw(sold.cell);
}

void TowerView::set_looks(Seat owner, const TowerLooks& looks) {
  if (std::exchange(looks_[slot_of(owner)], looks) == looks) return;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const std::optional<Tower>& tower = view_.match.towers[slot];
    if (!slots_[slot].shown || !tower || tower->owner != owner) continue;
    slots_[slot].shown.reset();
    redraw(tower->cell);
  }
}

std::shared_ptr<void> TowerView::outline(TowerId id, const rampart::Player& viewer,
                                         rampart::Layer layer, Glow glow) {
  TowerBody* body = body_of(id);
  if (body == nullptr) return nullptr;
  return body->outline(view_.world, shows_model(viewer, *body), layer, glow);
}

TowerBody* TowerView::body_of(TowerId id) const {
  return slot_of(id) < slots_.size() ? slots_[slot_of(id)].shown.get() : nullptr;
}

BodyShape TowerView::shape_seen_by(const rampart::Player& viewer, const Tower& tower) const {
  const TowerBody* body = body_of(view_.match.tower_ids[tower.cell]);
  return body != nullptr ? body->shape(shows_model(viewer, *body)) : BodyShape{};
}

void TowerView::redraw(Cell cell) {
  ++revision_;
  redraws_.request(cell);
}

void TowerView::draw(Cell cell) {
  if (const std::optional<TowerId> id = tower_at(view_.match, cell)) return draw_tower(*id);
  view_.match.tiles[cell] == Tile::rubble ? cell_blocks_.ruin(cell) : cell_blocks_.clear(cell);
}

void TowerView::draw_tower(TowerId id) {
  ++revision_;
  std::unique_ptr<TowerBody>& shown = slot_for(slots_, id).shown;
  const Tower& tower = tower_of(view_.match, id);
  if (!shown) {
    const TowerLooks& looks = looks_of(tower.owner);
    shown = std::make_unique<TowerBody>(view_, visibility_, tower, looks.archers);
    cell_blocks_.build(tower.cell, tower.kind, looks.walls);
  }
  shown->update(view_.world, tower_models_, tower);
}

void TowerView::change_models() {
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    if (!slots_[slot].shown || !view_.match.towers[slot]) continue;
    slots_[slot].shown->forget_models();
    redraw(static_cast<TowerId>(slot));
  }
}

void TowerView::face(TowerId id, EnemyId target) {
  auto& [shown, turning] = slot_for(slots_, id);
  if (shown) shown->attack(view_.now());
  if (!shown || !turning.take(view_.now(), between_turns)) return;
  shown->face(view_.to_world(position_of(enemy_of(view_.match, target))));
}

}  // namespace etd
