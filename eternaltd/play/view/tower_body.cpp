#include "eternaltd/play/view/tower_body.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "eternaltd/play/view/mobs.hpp"

namespace etd {
namespace {

using rampart::EquipmentSlot;
using rampart::Item;

constexpr float fence_height = 1;
/// This holds each of the models that ship, but for the tips of barrels.
constexpr BodyShape model_shape{.half_width = 0.75F, .top = 2.45F};
/// Arms, heads and armor stick out of a mob's hit box by about this much.
constexpr float overhang = 0.15F;
/// A beam fires four times a second, and a short attack would cost that many times as much.
constexpr Ticks least_between_attacks{18};

constexpr std::array armor_slots{EquipmentSlot::head, EquipmentSlot::chest, EquipmentSlot::legs,
                                 EquipmentSlot::feet};

/// It is indexed by Gear.
constexpr std::array<std::array<Item, armor_slots.size()>, 6> suits{{
    {Item::air, Item::air, Item::air, Item::air},
    {Item::leather_helmet, Item::leather_chestplate, Item::leather_leggings, Item::leather_boots},
    {Item::iron_helmet, Item::iron_chestplate, Item::iron_leggings, Item::iron_boots},
    {Item::golden_helmet, Item::golden_chestplate, Item::golden_leggings, Item::golden_boots},
    {Item::diamond_helmet, Item::diamond_chestplate, Item::diamond_leggings, Item::diamond_boots},
    {Item::netherite_helmet, Item::netherite_chestplate, Item::netherite_leggings,
     Item::netherite_boots},
}};

/// It is indexed by Gear too, which stands for levels 1 to 5 and then 6 and up.
constexpr std::array<std::string_view, suits.size()> tiers{"stone",   "gold",      "diamond",
                                                           "emerald", "netherite", "redstone"};

/// A phantom or a guardian would be lost behind the fence, so it hovers.
float hover_height(rampart::EntityType type) {
  return rampart::facts_of(type).height < fence_height ? fence_height : 0;
}

rampart::EntityType body_type(TowerKind kind, ArcherLook look) {
  if (kind == TowerKind::basic) return look.body;
  return rampart::find_id<rampart::EntityType>(facts_of(kind).body).value();
}

std::string model_id(const Tower& tower) {
  const std::string_view key = facts_of(tower.kind).key;
  if (!is_upgradable(tower.kind)) return fmt::format("etd_{}", key);
  return fmt::format("etd_{}_{}", key, tiers[slot_of(gear_at(tower.level))]);
}

bool is_boosted_by(const TowerStats& stats, TowerKind support) {
  // clang-format off
  switch (support) {
    case TowerKind::sugar:     return stats.sugar_percent > 0;
    case TowerKind::spyglass:  return stats.range_bonus > 0;
    case TowerKind::beam:      return stats.beam_generators > 0;
    case TowerKind::explosion: return stats.explosion_radius > 0;
    case TowerKind::ice:       return stats.slow_percent > 0;
    case TowerKind::crusher:   return stats.crusher_percent > 0;
    case TowerKind::obsidian:  return stats.critical_percent > 0;
    case TowerKind::gold_mine: return stats.gold_percent > 0;
    case TowerKind::napalm:    return stats.napalm_percent > 0;
    case TowerKind::basic:
    case TowerKind::barricade: break;
  }
  // clang-format on
  return false;
}

}  // namespace

TowerBody::TowerBody(const ViewContext& view, const Visibility& visibility, const Tower& tower,
                     ArcherLook look)
    : type_(body_type(tower.kind, look)),
      scale_(std::min(visibility.mob_scale(type_), largest_body_scale)),
      floor_(view.to_world(centre_of(tower.cell))) {}

BodyShape TowerBody::shape(bool as_model) const {
  if (as_model) return model_shape;
  const MobBox box = box_of(type_);
  const float bottom = hover_height(type_);
  return {box.width * scale_ / 2 + overhang, bottom, bottom + box.height * scale_};
}

void TowerBody::update(rampart::World& world, TowerModels& tower_models, const Tower& tower) {
  std::vector<Part> parts;
  if (Part model = take_part(tower_models, model_id(tower)); model.figure) {
    parts.push_back(std::move(model));
    for (const TowerFacts& support : tower_table) {
      if (!is_boosted_by(tower.stats, support.kind)) continue;
      parts.push_back(take_part(tower_models, fmt::format("etd_basic_with_{}", support.key)));
    }
  }
  parts_ = std::move(parts);

  const rampart::Layer layer = parts_.empty() ? rampart::Layer::everyone : tower_models.stand_ins();
  if (!mob_ || layer != mob_layer_) spawn_mob_on(world, layer, tower.kind);
  const auto& suit = suits[slot_of(gear_at(tower.level))];
  for (std::size_t piece = 0; piece < suit.size(); ++piece) {
    mob_.equip(armor_slots[piece], {.type = suit[piece]});
  }
}

void TowerBody::face(rampart::Vec3 target) {
  facing_ = rotation_along(target - mob_location().position);
  mob_.move_to(mob_location());
  for (Part& part : parts_) {
    if (part.figure) part.figure->move_to(model_location());
  }
  for (const auto& outline : outlines_) {
    if (const auto twin = outline.lock()) twin->move_to(mob_location());
  }
}

void TowerBody::attack(Ticks now) {
  if (parts_.empty() || !attacking_.is_ready(now)) return;
  const Ticks length = parts_.front().figure->play("attack").value_or(Ticks{});
  attacking_.take(now, std::max(length, least_between_attacks));
}

std::shared_ptr<void> TowerBody::outline(rampart::World& world, bool as_model, rampart::Layer layer,
                                         Glow glow) {
  namespace meta = rampart::meta;
  if (as_model) return parts_.front().figure->glow_on(layer, glow.rgb);
  auto twin = std::make_shared<rampart::Entity>(spawn_scaled_mob(world, layer));
  twin->set(meta::flags, meta::glowing | meta::invisible);
  twin->set_glow(glow.team);
  std::erase_if(outlines_, [](const auto& outline) { return outline.expired(); });
  outlines_.push_back(twin);
  return twin;
}

TowerBody::Part TowerBody::take_part(TowerModels& tower_models, std::string id) {
  const auto worn = std::ranges::find(parts_, id, &Part::id);
  if (worn != parts_.end()) return std::move(*worn);
  FigureBudget::Figure figure = tower_models.spawn(id, model_location());
  return {std::move(id), std::move(figure)};
}

rampart::Entity TowerBody::spawn_scaled_mob(rampart::World& world, rampart::Layer layer) const {
  rampart::Entity mob =
      spawn_mob(world, {.type = type_, .location = mob_location(), .layer = layer});
  if (scale_ > 1) mob.set_scale(scale_);
  return mob;
}

void TowerBody::spawn_mob_on(rampart::World& world, rampart::Layer layer, TowerKind kind) {
  mob_ = spawn_scaled_mob(world, layer);
  mob_layer_ = layer;
  if (kind != TowerKind::basic) return;
  mob_.equip(EquipmentSlot::main_hand, {.type = Item::bow});
  // An aggressive skeleton holds its bow up.
  mob_.set(rampart::meta::mob_flags, rampart::meta::aggressive);
}

rampart::Location TowerBody::mob_location() const {
  return {floor_ + rampart::Vec3{.y = hover_height(type_)}, facing_};
}

}  // namespace etd
