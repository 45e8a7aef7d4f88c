#include <algorithm>

#include "plugins/gameplay/building/placement/block_rules.hpp"
#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {
namespace {

ItemKind::Part read_part(const Entry& entry, const Content& content) {
  entry.allow_only({"group", "grade", "trait"});
  ItemKind::Part part{.grade = entry.whole_or("grade", 0, 0, 3)};
  if (const auto group = entry.find("group")) {
    part.group = group->text();
    if (!content.groups.contains(part.group)) group->fail("'" + part.group + "' is no group");
  }
  if (const auto trait = entry.find("trait")) part.trait = trait->one_of<Trait>(trait_names);
  return part;
}

ItemKind::Weapon read_weapon(const Entry& entry) {
  entry.allow_only({"damage", "speed", "blade"});
  return {entry["damage"].number(1, 100), entry["speed"].number(0.2, 4),
          entry.flag_or("blade", false)};
}

ItemKind::Clothing read_clothing(const Entry& entry) {
  entry.allow_only({"armor", "warmth", "filters_air"});
  return {entry.number_or("armor", 0, 0, 20), entry.number_or("warmth", 0, 0, 3),
          entry.flag_or("filters_air", false)};
}

ItemKind::Nourishment read_nourishment(const Entry& entry) {
  entry.allow_only({"food", "water", "warmth", "healing", "sickness", "cures", "effect"});
  const auto effect = entry.find("effect");
  return {.food = entry.whole_or("food", 0, 0, 20),
          .water = entry.whole_or("water", 0, 0, 100) / 100.0,
          .warmth = entry.whole_or("warmth", 0, 0, 100) / 100.0,
          .healing = entry.number_or("healing", 0, 0, 20),
          .sickness_percent = entry.whole_or("sickness", 0, 0, 100),
          .cures = entry.flag_or("cures", false),
          .effect = effect ? std::optional{effect->vanilla<Effect>()} : std::nullopt};
}

ItemKind::Placed read_placed(const Entry& entry, const References& references) {
  entry.allow_only({"role", "strength", "power", "damage", "range", "seconds", "product"});
  ItemKind::Placed placed{.role = entry["role"].one_of<Role>(role_names),
                          .power = entry.number_or("power", 0, 0, 100'000),
                          .damage = entry.number_or("damage", 0, 0, 100),
                          .range = entry.number_or("range", 0, 0, 32),
                          .seconds = entry.number_or("seconds", 1, 1, 100'000)};
  if (is_source(placed.role)) placed.power = entry["power"].number(0.1, 100'000);
  if (const auto strength = entry.find("strength")) placed.strength = strength->number(1, 10'000);
  if (placed.role == Role::crop || placed.role == Role::cleanser) {
    placed.product = references.value(Sort::table, entry["product"]);
  } else if (placed.role >= Role::dew_collector && placed.role <= Role::purifier) {
    placed.product = references.value(Sort::item, entry["product"]);
  }
  return placed;
}

ItemKind::Junk read_junk(const Entry& entry, const References& references) {
  entry.allow_only({"gives", "teaches"});
  return {references.amounts(Sort::item, entry["gives"]),
          references.list(Sort::recipe, entry.find("teaches"))};
}

void check_item(const Entry& entry, const ItemKind& kind) {
  if (kind.type == Item::air) entry["item"].fail("air is no item");
  if (kind.placed && gameplay::block_placed_by(kind.type) == Block::air) {
    entry["item"].fail("it must be one that Minecraft can place, since this item is `placed`");
  }
  if ((kind.weapon || kind.clothing) && kind.durability == 0) entry.fail("'durability' is missing");
  if (kind.durability > 0 && kind.stack_size > 1) entry.fail("what wears out cannot stack");
  if (kind.is_plain) entry.allow_only({"item", "name", "plain", "part", "fuel"});
}

ItemKind read_item(const Entry& entry, const References& references, const Content& content) {
  entry.allow_only({"item", "name", "hint", "plain", "stack", "durability", "fuel", "color",
                    "opens", "part", "weapon", "clothing", "consumed", "placed", "junk"});
  ItemKind kind{.id = entry.key(),
                .type = entry["item"].vanilla<Item>(),
                .name = entry["name"].phrase(),
                .is_plain = entry.flag_or("plain", false),
                .stack_size = entry.whole_or("stack", 0, 1, 64),
                .durability = entry.whole_or("durability", 0, 1, 100'000),
                .fuel_seconds = entry.whole_or("fuel", 0, 1, 3600)};
  if (const auto it = entry.find("hint")) kind.hint = it->phrase();
  if (const auto it = entry.find("color")) kind.color = it->color();
  if (const auto it = entry.find("opens")) kind.reading = it->one_of<Reading>(reading_names);
  if (const auto it = entry.find("part")) kind.part = read_part(*it, content);
  if (const auto it = entry.find("weapon")) kind.weapon = read_weapon(*it);
  if (const auto it = entry.find("clothing")) kind.clothing = read_clothing(*it);
  if (const auto it = entry.find("consumed")) kind.nourishment = read_nourishment(*it);
  if (const auto it = entry.find("placed")) kind.placed = read_placed(*it, references);
  if (const auto it = entry.find("junk")) kind.junk = read_junk(*it, references);
  check_item(entry, kind);
  return kind;
}

}  // namespace

void read_items(const Entry& file, const References& references, Content& content) {
  file.allow_only({"first_items", "groups", "items"});
  content.first_items = references.amounts(Sort::item, file["first_items"]);
  const std::vector<Entry> groups = file["groups"].members();
  for (const Entry& group : groups) content.groups[group.key()] = group.phrase();

  std::set<Item> plain_types;
  for (const Entry& entry : file["items"].members()) {
    ItemKind kind = read_item(entry, references, content);
    if (kind.is_plain && !plain_types.insert(kind.type).second) {
      entry["item"].fail("another plain item is this one too");
    }
    content.items[entry.key()] = std::move(kind);
  }

  for (const Entry& group : groups) {
    const auto is_member = [&](const auto& each) { return each.second.counts_as(group.key()); };
    if (std::ranges::none_of(content.items, is_member)) group.fail("no item is in this group");
  }
  for (const char* id : {item_ids::bottle, item_ids::foul_water}) {
    if (content.item(id) == nullptr) file["items"].fail("'" + std::string{id} + "' is missing");
  }
}

}  // namespace rampart::refuge
