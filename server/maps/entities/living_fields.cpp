#include "server/maps/entities/fields.hpp"
#include "server/maps/entities/saved_item.hpp"
#include "server/maps/entities/saved_profile.hpp"
#include "server/maps/entities/saved_text.hpp"

namespace rampart::server::saved {
namespace {

/// These are in the order of EquipmentSlot, of the bits of `meta::skin_parts`, and of Pose.
constexpr std::string_view slot_names[] = {"mainhand", "offhand", "feet", "legs",
                                           "chest",    "head",    "body", "saddle"};
constexpr std::string_view skin_layers[] = {
    "cape", "jacket", "left_sleeve", "right_sleeve", "left_pants_leg", "right_pants_leg", "hat"};
constexpr std::string_view mannequin_poses[] = {"standing", "fall_flying", "sleeping",
                                                "swimming", "spin_attack", "crouching"};

void wear(const Fields& fields, EquipmentSlot slot, ItemStack item) {
  if (item.empty()) return;
  std::erase_if(fields.entity.equipment, [slot](const auto& worn) { return worn.slot == slot; });
  fields.entity.equipment.push_back({slot, std::move(item)});
}

// 1.8 had one list, 1.9 two and some fields of their own, and 1.21.5 named the slots.
void read_equipment(const Fields& fields) {
  using enum EquipmentSlot;
  const Nbt& tag = fields.tag;
  const auto one = [&](const Nbt& stack, EquipmentSlot slot) {
    wear(fields, slot, read_item(stack, fields.source));
  };
  const auto several = [&](const Nbt& list, std::initializer_list<EquipmentSlot> slots) {
    const EquipmentSlot* slot = slots.begin();
    for (const Nbt& stack : list) {
      if (slot != slots.end()) one(stack, *slot++);
    }
  };
  several(tag["Equipment"], {main_hand, feet, legs, chest, head});
  several(tag["HandItems"], {main_hand, off_hand});
  several(tag["ArmorItems"], {feet, legs, chest, head});
  for (const char* key : {"ArmorItem", "DecorItem", "body_armor_item"}) one(tag[key], body);
  if (is_true(tag["Saddle"])) wear(fields, saddle, {.type = Item::saddle});
  one(tag["SaddleItem"], saddle);
  for (const Nbt& stack : tag["equipment"]) {
    if (const auto slot = place_of(stack.name(), slot_names)) one(stack, EquipmentSlot{*slot});
  }
}

double scale_in(const Nbt& tag) {
  constexpr double smallest = 1.0 / 16, largest = 16;
  for (const Nbt& attribute : tag.either("attributes", "Attributes")) {
    const std::string_view name = attribute.either("id", "Name").id();
    if (name != "scale" && name != "generic.scale") continue;
    double sum = number_of(attribute.either("base", "Base")).value_or(1), share = 1, factor = 1;
    for (const Nbt& modifier : attribute["modifiers"]) {
      const double amount = std::clamp(number_of(modifier["amount"]).value_or(0), -1e3, 1e3);
      const std::string_view operation = modifier["operation"].keyword();
      if (operation == "add_value") sum += amount;
      if (operation == "add_multiplied_base") share += amount;
      if (operation == "add_multiplied_total")
        factor = std::clamp(factor * (1 + amount), -1e9, 1e9);
    }
    return std::clamp(sum * share * factor, smallest, largest);
  }
  return 1;
}

void read_armor_stand(const Fields& fields) {
  constexpr int small = 0x01, has_arms = 0x04, no_base_plate = 0x08;
  constexpr std::pair<std::string_view, MetaKey<meta::Angles>> limbs[] = {
      {"Head", meta::head_pose},        {"Body", meta::body_pose},
      {"LeftArm", meta::left_arm_pose}, {"RightArm", meta::right_arm_pose},
      {"LeftLeg", meta::left_leg_pose}, {"RightLeg", meta::right_leg_pose}};
  const Nbt& tag = fields.tag;
  fields.bits(meta::armor_stand_flags, {{is_true(tag["Small"]), small},
                                        {is_true(tag["ShowArms"]), has_arms},
                                        {is_true(tag["NoBasePlate"]), no_base_plate},
                                        {is_true(tag["Marker"]), meta::marker}});
  for (const auto& [name, key] : limbs) {
    if (const auto angles = numbers_of<3>(tag["Pose"][name])) {
      fields.set(key, meta::Angles{(*angles)[0], (*angles)[1], (*angles)[2]});
    }
  }
}

void read_mannequin(const Fields& fields) {
  constexpr std::uint8_t all_layers = 0x7f;
  const Nbt& tag = fields.tag;
  fields.set(meta::profile, read_profile(tag["profile"], fields.source.left_out), Profile{});
  unsigned layers = all_layers;
  for (const Nbt& hidden : tag["hidden_layers"]) {
    if (const auto layer = place_of(hidden.keyword(), skin_layers)) layers &= ~(1U << *layer);
  }
  fields.set(meta::skin_parts, static_cast<std::uint8_t>(layers), all_layers);
  if (tag["main_hand"].keyword() == "left") fields.set(meta::main_arm, Arm::left);
  fields.choice(meta::pose, tag["pose"], mannequin_poses);
  fields.set(meta::immovable, true);
  if (is_true(tag["hide_description"])) {
    fields.entity.set(meta::description, std::nullopt);
  } else if (tag["description"]) {
    fields.entity.set(meta::description, read_text(tag["description"], fields.source));
  }
}

}  // namespace

void read_living_fields(const Fields& fields) {
  if (!facts_of(fields.entity.type).living) return;
  read_equipment(fields);
  fields.entity.scale = scale_in(fields.tag);
  if (fields.entity.type == EntityType::armor_stand) read_armor_stand(fields);
  if (fields.entity.type == EntityType::mannequin) read_mannequin(fields);
}

}  // namespace rampart::server::saved
