#pragma once

#include "protocol/types/item_stack.hpp"

// Between them, these have every component. The unit tests, the bots and Minestom all read them.
namespace rampart::item_samples {

inline ItemStack sword() {
  return {
      .type = Item::diamond_sword,
      .enchantments = {{Enchantment::sharpness, 5}, {Enchantment::fire_aspect, 255}},
      .damage = 300,
      .unbreakable = true,
      .hidden = TooltipPart::attributes | TooltipPart::unbreakable,
      .attributes = {{Attribute::attack_damage, {"arena:edge", 7.5}, SlotGroup::main_hand},
                     {Attribute::movement_speed,
                      {"arena:haste", -0.25, AttributeModifier::Operation::add_multiple_of_total},
                      SlotGroup::armor}},
      .can_break = {Block::cobweb, Block::oak_log}};
}

inline ItemStack tunic() {
  return {.type = Item::leather_chestplate,
          .max_damage = 1000,
          .dye = Rgb{0xff8801},
          .trim = ArmorTrim{TrimMaterial::gold, TrimPattern::wild},
          .hidden = TooltipPart::whole};
}

inline ItemStack potion() {
  return {.type = Item::splash_potion,
          .count = 3,
          .stack_size = 16,
          .potion = PotionContents{
              .base = Potion::strong_healing,
              .effects = {{Effect::speed, 600, 2},
                          {Effect::glowing, StatusEffect::endless, 1, true, false, false}},
              .color = Rgb{0x123456}}};
}

inline ItemStack head() {
  return {.type = Item::player_head,
          .skin = HeadSkin{"eyJ0ZXh0dXJlcyI6e319", "Alice"},
          .food = Food{4, 9.5F, true},
          .consumable = Consumable{.duration = 10,
                                   .animation = UseAnimation::drink,
                                   .sound = Sound::entity_player_burp,
                                   .particles = false,
                                   .effects = {{Effect::regeneration, 100, 3}}},
          .can_place_on = {Block::stone}};
}

inline ItemStack book() {
  return {.type = Item::enchanted_book, .enchantments = {{Enchantment::mending}}};
}

inline ItemStack filled_map() {
  return {.type = Item::filled_map, .map_id = 300};
}

inline Text text() {
  return Text("a", Rgb{0xff8801}).with_shadow(0x102030).in_font("pack:icons") +
         Text("b").opens_url("https://example.com/a?b=%20") + Text("c").copies_to_clipboard("§1") +
         Text::keybind("key.jump") + Text::formatted("<insert:i><click:change_page:2>d") +
         Text("ef").with_gradient({{Color::black, Color::white}});
}

}  // namespace rampart::item_samples
