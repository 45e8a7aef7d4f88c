#pragma once

#include <cstddef>

namespace rampart::item_limits {

/// A client takes no more than these.
inline constexpr int max_count = 99, max_enchantment_level = 255, max_effect_level = 256;
inline constexpr std::size_t max_lore_lines = 256, max_pages = 100, max_title_length = 32;

/// These bound what an item from a creative client takes in memory and in the database.
inline constexpr std::size_t max_effects = 64, max_attributes = 64, max_modifier_id = 128,
                             max_blocks = 512, max_textures = 4096;
inline constexpr std::size_t max_model_values = 256, max_model_string = 256, max_banner_layers = 16;
inline constexpr int max_use_duration = 1'000'000;

}  // namespace rampart::item_limits
