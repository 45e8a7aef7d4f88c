// Written by tools/generate_tables.py. Do not edit.
// clang-format off
#pragma once

#include <cstdint>

namespace rampart::protocol {

enum class ItemComponent : std::uint8_t {
  attribute_modifiers, banner_patterns, base_color, can_break, can_place_on, consumable,
  custom_data, custom_model_data, custom_name, damage, dyed_color, enchantment_glint_override,
  enchantments, food, item_model, lore, map_id, max_damage, max_stack_size, potion_contents,
  profile, stored_enchantments, tooltip_display, trim, unbreakable, written_book_content,
};

}  // namespace rampart::protocol
