#include "server/maps/entities/fields.hpp"
#include "server/maps/entities/saved_item.hpp"
#include "server/maps/entities/saved_text.hpp"

namespace rampart::server::saved {
namespace {

/// Effects were saved by number until 1.20.2.
bool has_effect(const Nbt& tag, std::string_view name, int number) {
  for (const Nbt& effect : tag.either("active_effects", "ActiveEffects")) {
    if (effect["id"].id() == name || effect["Id"].integer() == number) return true;
  }
  return false;
}

std::optional<BlockPos> beam_target_in(const Nbt& tag) {
  const Nbt& old = tag["BeamTarget"];
  const auto axis = [&](const char* key) { return integer_of(old[key]).value_or(0); };
  return old ? BlockPos{axis("X"), axis("Y"), axis("Z")} : block_position_of(tag["beam_target"]);
}

}  // namespace

void read_common_fields(const Fields& fields) {
  constexpr int invisibility = 14, glowing = 24;
  const Nbt& tag = fields.tag;
  StaticEntity& entity = fields.entity;
  const bool can_hide = entity.type == EntityType::armor_stand || fields.has(meta::item_rotation);
  const bool is_invisible =
      (can_hide && is_true(tag["Invisible"])) || has_effect(tag, "invisibility", invisibility);
  fields.bits(meta::flags,
              {{is_true(tag["HasVisualFire"]), meta::on_fire},
               {is_invisible, meta::invisible},
               {is_true(tag["Glowing"]) || has_effect(tag, "glowing", glowing), meta::glowing}});
  if (const Nbt& name = tag["CustomName"]; !name.payload().empty()) {
    entity.set(meta::custom_name, read_text(name, fields.source));
    fields.flag(meta::custom_name_visible, tag["CustomNameVisible"]);
  }
  fields.flag(meta::silent, tag["Silent"]);
  fields.set(meta::no_gravity, facts_of(entity.type).living || entity.type == EntityType::item,
             false);
  if (fields.has(meta::displayed_item)) {
    fields.set(meta::displayed_item, read_item(tag.either("item", "Item"), fields.source),
               ItemStack{});
  }
  fields.flag(meta::show_bottom, tag["ShowBottom"], true);
  if (const auto target = beam_target_in(tag); target && fields.has(meta::beam_target)) {
    entity.set(meta::beam_target, target);
  }
}

}  // namespace rampart::server::saved
