#include "../../../api/items/samples.hpp"
#include "printer.hpp"
#include "protocol/packets/play/chat.hpp"
#include "protocol/packets/play/inventory.hpp"

namespace rampart::protocol {
namespace {

void item_components(const Printer& sample) {
  const auto item = [&](const ItemStack& stack, const std::string& components) {
    sample(CursorItem{stack}, "SetCursorItem",
           R"("itemStack": {"components": {)" + components + "}}");
  };
  item(item_samples::sword(), R"(
    "minecraft:enchantments": {"minecraft:sharpness": 5, "minecraft:fire_aspect": 255},
    "minecraft:damage": 300, "minecraft:unbreakable": {},
    "minecraft:attribute_modifiers": [
      {"type": "minecraft:attack_damage", "id": "arena:edge", "amount": 7.5,
       "operation": "add_value", "slot": "mainhand"},
      {"type": "minecraft:movement_speed", "id": "arena:haste", "amount": -0.25,
       "operation": "add_multiplied_total", "slot": "armor"}],
    "minecraft:can_break": {"blocks": ["minecraft:cobweb", "minecraft:oak_log"]})");
  item({.type = Item::bow, .hidden = TooltipPart::attributes},
       R"("minecraft:tooltip_display": {"hidden_components": ["minecraft:attribute_modifiers"]})");
  item(item_samples::tunic(), R"(
    "minecraft:max_damage": 1000, "minecraft:dyed_color": 16746497,
    "minecraft:trim": {"material": "minecraft:gold", "pattern": "minecraft:wild"},
    "minecraft:tooltip_display": {"hide_tooltip": true})");
  item(item_samples::potion(), R"(
    "minecraft:max_stack_size": 16,
    "minecraft:potion_contents": {"potion": "minecraft:strong_healing", "custom_color": 1193046,
      "custom_effects": [
        {"id": "minecraft:speed", "amplifier": 1, "duration": 600},
        {"id": "minecraft:glowing", "duration": -1, "ambient": true, "show_particles": false}]})");
  item(item_samples::head(), R"(
    "minecraft:profile": {"name": "Alice",
      "properties": [{"name": "textures", "value": "eyJ0ZXh0dXJlcyI6e319"}]},
    "minecraft:food": {"nutrition": 4, "saturation": 9.5, "can_always_eat": true},
    "minecraft:consumable": {"consume_seconds": 0.5, "animation": "drink",
      "sound": "minecraft:entity.player.burp", "has_consume_particles": false,
      "on_consume_effects": [{"type": "minecraft:apply_effects",
        "effects": [{"id": "minecraft:regeneration", "amplifier": 2, "duration": 100}]}]},
    "minecraft:can_place_on": {"blocks": "minecraft:stone"})");
  item({.type = Item::shield,
        .model_data = ModelData{{1.5}, {1, 0}, {"crown"}, {Rgb{0x123456}}},
        .banner = BannerDesign{block_detail::Dye::black, {{"stripe_top", block_detail::Dye{14}}}}},
       R"(
    "minecraft:custom_model_data": {"floats": [1.5], "flags": [true, false], "strings": ["crown"],
      "colors": [1193046]},
    "minecraft:base_color": "black",
    "minecraft:banner_patterns": [{"color": "red", "pattern": {"asset_id": "minecraft:stripe_top",
      "translation_key": "block.minecraft.banner.stripe_top"}}])");
  item(item_samples::book(), R"("minecraft:stored_enchantments": {"minecraft:mending": 1})");
}

void rich_text(const Printer& sample) {
  sample(SystemChat{item_samples::text()}, "SystemChat", R"("message": {"extra": [
    {"text": "a", "color": "#FF8801", "font": "pack:icons", "shadow_color": -15720400},
    {"text": "b", "click_event": {"action": "open_url", "url": "https://example.com/a?b=%20"}},
    {"text": "c", "click_event": {"action": "copy_to_clipboard", "value": "§1"}},
    {"keybind": "key.jump"},
    {"insertion": "i", "extra": [{"click_event": {"action": "change_page", "page": 2}}]},
    {"extra": [{"text": "e", "color": "black"}, {"text": "f", "color": "white"}]}]})");
}

}  // namespace

void print_items_samples(const Version& version) {
  item_components({version});
  rich_text({version});
}

}  // namespace rampart::protocol
