#include "eternaltd/view/tower_view.hpp"

#include <array>

#include "eternaltd/view/mobs.hpp"

namespace etd {
namespace {

using rampart::EquipmentSlot;
using rampart::Item;

constexpr Ticks between_turns{20};
constexpr double fence_height = 1;

constexpr std::array armor_slots{EquipmentSlot::head, EquipmentSlot::chest, EquipmentSlot::legs,
                                 EquipmentSlot::feet};

/// Indexed by Gear.
constexpr std::array<std::array<Item, armor_slots.size()>, 6> suits{{
    {Item::air, Item::air, Item::air, Item::air},
    {Item::leather_helmet, Item::leather_chestplate, Item::leather_leggings, Item::leather_boots},
    {Item::iron_helmet, Item::iron_chestplate, Item::iron_leggings, Item::iron_boots},
    {Item::golden_helmet, Item::golden_chestplate, Item::golden_leggings, Item::golden_boots},
    {Item::diamond_helmet, Item::diamond_chestplate, Item::diamond_leggings, Item::diamond_boots},
    {Item::netherite_helmet, Item::netherite_chestplate, Item::netherite_leggings,
     Item::netherite_boots},
}};

}  // namespace

void TowerView::on(const event::TowerPlaced& placed) {
  const auto type = rampart::find_id<rampart::EntityType>(facts_of(placed.kind).body).value();
  Figure& figure = slot_for(figures_, placed.tower);
  figure.height = rampart::facts_of(type).height;
  figure.feet = stage_.to_world(centre_of(placed.cell));
  // A phantom or a guardian would be lost behind the fence, so it hovers.
  if (figure.height < fence_height) figure.feet.y += fence_height;
  figure.body = spawn_mob(stage_.world, {.type = type, .location = {figure.feet}});
  if (placed.kind == TowerKind::basic) {
    figure.body.equip(EquipmentSlot::main_hand, {.type = Item::bow});
    // An aggressive skeleton holds its bow up.
    figure.body.set(rampart::meta::mob_flags, rampart::meta::aggressive);
  }
  plots_.build(placed.cell, placed.kind);
  relabel(placed.tower);
}

void TowerView::on(const event::TowerUpgraded& upgraded) {
  const auto& suit = suits[slot_of(gear_at(upgraded.level))];
  for (std::size_t piece = 0; piece < suit.size(); ++piece) {
    figures_[slot_of(upgraded.tower)].body.equip(armor_slots[piece], {.type = suit[piece]});
  }
  relabel(upgraded.tower);
}

void TowerView::on(const event::TowerSold& sold) {
  figures_[slot_of(sold.tower)] = {};
  plots_.clear(sold.cell);
}

void TowerView::relabel(TowerId id) {
  Figure& figure = figures_[slot_of(id)];
  figure.label.show(stage_.world, figure.feet + rampart::Vec3{.y = figure.height},
                    label_lines(stage_.words, tower_of(stage_.match, id)));
}

void TowerView::face(TowerId id, EnemyId target) {
  Figure& figure = figures_[slot_of(id)];
  if (!figure.turning.take(stage_.now(), between_turns)) return;
  const rampart::Vec3 enemy = stage_.to_world(position_of(enemy_of(stage_.match, target)));
  figure.body.move_to({figure.feet, rotation_along(enemy - figure.feet)});
}

}  // namespace etd
