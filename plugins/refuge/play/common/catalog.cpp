#include "plugins/refuge/play/common/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {
namespace {

constexpr std::string_view vanilla_prefix = "minecraft:";

// A tag is the id, a slash, and one digit each for the quality and the trait. Tags are not stored.
constexpr std::size_t tag_suffix = 3;

std::string tag_of(const Goods& goods) {
  return fmt::format("{}/{}{}", goods.id, static_cast<int>(goods.quality),
                     static_cast<int>(goods.trait));
}

std::string_view id_in(std::string_view tag) {
  return tag.substr(0, tag.size() - tag_suffix);
}

double swings_in_a_second(const ItemKind::Weapon& weapon, Trait trait) {
  return weapon.speed * (trait == Trait::swift ? 1.35 : 1);
}

void add_combat(ItemStack& stack, const ItemKind& kind, const Goods& goods) {
  constexpr double bare_damage = 1, bare_speed = 4;
  const double factor = factor_of(goods.quality);
  if (kind.weapon) {
    const double speed = swings_in_a_second(*kind.weapon, goods.trait);
    stack.attributes = {
        {Attribute::attack_damage,
         {"refuge:damage", kind.weapon->damage * factor - bare_damage},
         SlotGroup::main_hand},
        {Attribute::attack_speed, {"refuge:speed", speed - bare_speed}, SlotGroup::main_hand}};
  } else if (kind.clothing) {
    stack.attributes = {
        {Attribute::armor, {"refuge:" + kind.id, kind.clothing->armor * factor}, SlotGroup::armor}};
  }
  if (kind.durability == 0 || kind.clothing) return;
  const auto grade = static_cast<int>(goods.quality);
  stack.enchantments.set(kind.type == Item::bow ? Enchantment::power : Enchantment::efficiency,
                         grade);
}

void add_consumption(ItemStack& stack, const ItemKind::Nourishment& gives) {
  const bool is_drink = stack.type == Item::potion, is_food = gives.food > 0 && !is_drink;
  stack.food = Food{gives.food, static_cast<float>(gives.food) * 0.8F, !is_food};
  Consumable use;
  if (!is_food) {
    use.animation = is_drink ? UseAnimation::drink : UseAnimation::brush;
    use.sound = is_drink ? Sound::entity_generic_drink : Sound::item_armor_equip_leather;
    use.particles = false;
  }
  stack.consumable = use;
}

std::string decimal(double value) {
  return fmt::format("{:g}", std::round(value * 10) / 10);
}

}  // namespace

Catalog::Catalog(const Content& content, const Messages& words) : content_(content), words_(words) {
  for (const auto& [id, kind] : content.items) {
    if (kind.is_plain) plain_kinds_[kind.type] = &kind;
  }
}

ItemStack Catalog::stack_of(const Goods& goods) const {
  const ItemKind* kind = content_.item(goods.id);
  if (kind == nullptr) {
    const auto type = goods.id.starts_with(vanilla_prefix) ? find_id<Item>(goods.id) : std::nullopt;
    if (type) return {.type = *type, .count = goods.count, .damage = goods.damage};
    return {.type = Item::paper,
            .count = goods.count,
            .name = goods.id,
            .tag = tag_of(goods),
            .damage = goods.damage};
  }
  if (kind->is_plain) return {kind->type, goods.count};

  constexpr std::array colors{Color::white, Color::green, Color::aqua, Color::gold};
  ItemStack stack{.type = kind->type,
                  .count = goods.count,
                  .name = Text{kind->name}.colored(colors[static_cast<int>(goods.quality)]),
                  .lore = lore_of(*kind, goods),
                  .tag = tag_of(goods),
                  .damage = goods.damage,
                  .max_damage = static_cast<int>(kind->durability * factor_of(goods.quality)),
                  .stack_size = kind->stack_size,
                  .hidden = TooltipPart::details};
  add_combat(stack, *kind, goods);
  if (kind->nourishment) add_consumption(stack, *kind->nourishment);
  if (kind->type == Item::potion) {
    stack.potion = PotionContents{.color = kind->color};
  } else {
    stack.dye = kind->color;
  }
  if (kind->reading == Reading::map) stack.map_id = 0;
  return stack;
}

ItemStack Catalog::icon_of(const Goods& goods, const std::vector<Text>& lines) const {
  ItemStack icon = stack_of(goods);
  std::vector<Text> lore{icon.lore.begin(), icon.lore.end()};
  lore.insert(lore.end(), lines.begin(), lines.end());
  icon.lore = std::move(lore);
  if (!icon.name) icon.name = Text{content_.name_of(goods.id)}.colored(Color::white);
  icon.count = std::min(icon.count, icon.stack_limit());
  return icon;
}

std::vector<Text> Catalog::lore_of(const ItemKind& kind, const Goods& goods) const {
  std::vector<Text> lore;
  const auto add = [&](const char* key, double value) {
    if (value > 0) lore.push_back(words_(key, {{"value", decimal(value)}}));
  };
  const double factor = factor_of(goods.quality);
  if (kind.hint) lore.push_back(*kind.hint);
  if (kind.has_quality())
    lore.push_back(words_("quality." + name_in(quality_names, goods.quality)));
  const Trait trait = kind.part && kind.part->trait != Trait::none ? kind.part->trait : goods.trait;
  if (trait != Trait::none) lore.push_back(words_("trait." + name_in(trait_names, trait)));
  if (kind.part && !kind.part->group.empty()) {
    lore.push_back(words_(
        "stat.part", {{"group", content_.name_of(kind.part->group)}, {"value", kind.part->grade}}));
  }
  if (kind.weapon) {
    add(kind.weapon->is_blade ? "stat.blade" : "stat.blunt", kind.weapon->damage * factor);
    add("stat.speed", swings_in_a_second(*kind.weapon, trait));
  }
  if (kind.clothing) {
    add("stat.armor", kind.clothing->armor * factor);
    add("stat.insulation", kind.clothing->warmth * factor);
  }
  if (kind.nourishment) {
    add("stat.food", kind.nourishment->food);
    add("stat.water", kind.nourishment->water * 100);
    add("stat.healing", kind.nourishment->healing / 2);
  }
  if (kind.placed) {
    add("stat.strength", kind.placed->strength.value_or(0) * factor);
    add("stat.damage", kind.placed->damage * factor);
    if (is_source(kind.placed->role)) {
      add(kind.placed->role == Role::battery ? "stat.holds" : "stat.supplies",
          kind.placed->power * factor);
    } else {
      add("stat.draws", kind.placed->power);
    }
  }
  if (kind.junk) lore.push_back(words_("stat.junk"));
  return lore;
}

Goods Catalog::goods_of(const ItemStack& stack) const {
  const std::string& tag = stack.tag;
  if (tag.size() > tag_suffix) {
    return {std::string{id_in(tag)}, stack.count, static_cast<Quality>(tag[tag.size() - 2] - '0'),
            static_cast<Trait>(tag.back() - '0'), stack.damage};
  }
  if (const ItemKind* kind = kind_of(stack)) return {kind->id, stack.count};
  return {.id = fmt::format("{}{}", vanilla_prefix, name_of(stack.type)),
          .count = stack.count,
          .damage = stack.damage};
}

const ItemKind* Catalog::kind_of(const ItemStack& stack) const {
  if (stack.empty()) return nullptr;
  if (!stack.tag.empty()) return content_.item(id_in(stack.tag));
  const auto found = plain_kinds_.find(stack.type);
  return found != plain_kinds_.end() ? found->second : nullptr;
}

ItemMatch Catalog::match(std::string what) const {
  return [this, what = std::move(what)](const ItemStack& stack) {
    const ItemKind* kind = kind_of(stack);
    return kind != nullptr && kind->counts_as(what);
  };
}

Slots Catalog::slots_of(std::span<const ItemStack> stacks) const {
  Slots slots;
  for (int slot = 0; slot < std::ssize(stacks); ++slot) {
    if (!stacks[slot].empty()) slots[slot] = goods_of(stacks[slot]);
  }
  return slots;
}

std::optional<std::vector<Amount>> Catalog::payment_for(const ItemSlots& slots,
                                                        std::span<const Amount> amounts) const {
  // An item may be wanted by itself and as one of its group, so the groups take what is left.
  std::vector<Amount> wanted{amounts.begin(), amounts.end()};
  std::ranges::stable_partition(
      wanted, [this](const Amount& it) { return content_.item(it.what) != nullptr; });
  std::map<std::string, int> taken;
  std::vector<Amount> payment;
  for (auto& [what, missing] : wanted) {
    for (const ItemKind* kind : choices_for(content_, what)) {
      const int count = std::min(missing, slots.count(match(kind->id)) - taken[kind->id]);
      if (count == 0) continue;
      payment.push_back({kind->id, count});
      taken[kind->id] += count;
      missing -= count;
    }
    if (missing > 0) return std::nullopt;
  }
  return payment;
}

bool Catalog::has(const ItemSlots& slots, std::span<const Amount> amounts) const {
  return payment_for(slots, amounts).has_value();
}

bool Catalog::take(ItemSlots& slots, std::span<const Amount> amounts) const {
  const std::optional<std::vector<Amount>> payment = payment_for(slots, amounts);
  if (!payment) return false;
  for (const auto& [id, count] : *payment) slots.take(match(id), count);
  return true;
}

Text Catalog::list(std::span<const Amount> amounts) const {
  Text all;
  for (const Amount& each : amounts) {
    if (&each != amounts.data()) all += ", ";
    all += words_("amount", {{"count", each.count}, {"name", content_.name_of(each.what)}});
  }
  return all;
}

}  // namespace rampart::refuge
