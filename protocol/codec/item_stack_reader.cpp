#include <algorithm>
#include <cmath>
#include <vector>

#include "protocol/codec/item_stack.hpp"
#include "protocol/codec/item_wire.hpp"
#include "protocol/codec/reader.hpp"
#include "protocol/types/item_limits.hpp"

namespace rampart::protocol {
namespace {

constexpr std::size_t max_components = 256;

/// A client returns custom data unchanged, so data of any other shape than ours holds no tag and
/// need not be parsed.
std::string tag_in(Bytes custom_data) {
  Buffer ours;
  item_wire::write_tag(ours, "");
  const std::size_t overhead = ours.size();
  if (custom_data.size() < overhead) return {};
  const auto tag =
      from_modified_utf8(custom_data.subspan(overhead - 1, custom_data.size() - overhead));
  if (!tag) return {};
  ours.clear();
  item_wire::write_tag(ours, *tag);
  return std::ranges::equal(ours.bytes(), custom_data) ? *tag : "";
}

/// Returns the first enumerator to which `ids` gives `wire_id`.
template <class Id>
std::optional<Id> find_wire_id(auto ids, std::uint32_t wire_id) {
  const auto found = std::ranges::find(ids, wire_id);
  if (found == ids.end()) return std::nullopt;
  return static_cast<Id>(found - ids.begin());
}

/// Reads one component, and throws Error for what is malformed or cannot be held.
class ItemReader {
 public:
  ItemReader(Bytes data, const Version& version)
      : in_(data, version, State::play), tables_(version.tables) {}

  ItemStack added_to(ItemStack item, ItemComponent component) {
    read(item, component);
    Reader::require(in_.remaining() == 0, "a component has spare bytes");
    return item;
  }

 private:
  void read(ItemStack& item, ItemComponent component) {
    if (component == item_wire::enchantments_component(item.type)) return get(item.enchantments);
    switch (component) {
      case ItemComponent::custom_data:
        item.tag = tag_in(in_.take(in_.remaining()));
        return;
      case ItemComponent::max_stack_size:
        return in_.var_int(item.stack_size);
      case ItemComponent::max_damage:
        return in_.var_int(item.max_damage);
      case ItemComponent::damage:
        return in_.var_int(item.damage);
      case ItemComponent::unbreakable:
        item.unbreakable = true;
        return;
      case ItemComponent::tooltip_display:
        return get(item.hidden);
      case ItemComponent::dyed_color:
        return get(item.dye.emplace());
      case ItemComponent::trim:
        return get(item.trim.emplace());
      case ItemComponent::profile:
        return get(item.skin.emplace());
      case ItemComponent::potion_contents:
        return get(item.potion.emplace());
      case ItemComponent::food:
        return get(item.food.emplace());
      case ItemComponent::consumable:
        return get(item.consumable.emplace());
      case ItemComponent::attribute_modifiers:
        return get_list(item.attributes, item_limits::max_attributes);
      case ItemComponent::can_break:
        return get(item.can_break);
      case ItemComponent::can_place_on:
        return get(item.can_place_on);
      case ItemComponent::map_id:
        return in_.var_int(item.map_id.emplace());
      default:
        in_.skip(in_.remaining());
    }
  }

  bool flag() { return in_.number<std::uint8_t>() != 0; }
  void expect(std::uint32_t value) {
    Reader::require(in_.unsigned_var_int() == value, "an item cannot hold a component's value");
  }

  /// The wire counts from `first`.
  template <class Id>
  Id id(auto ids, std::uint32_t first = 0) {
    const auto found = find_wire_id<Id>(ids, in_.unsigned_var_int() - first);
    Reader::require(found.has_value(), "a component has an unknown id");
    return *found;
  }

  template <class T>
  void get_list(SharedList<T>& list, std::size_t max_count) {
    std::vector<T> elements(in_.count(max_count));
    for (T& element : elements) get(element);
    list = std::move(elements);
  }

  void get(Rgb& color) { color = in_.number<std::uint32_t>(); }

  void get(Enchantments& enchantments) {
    in_.skip_list(tables_.enchantments.size(), [&] {
      const auto enchantment = id<Enchantment>(tables_.enchantments);
      enchantments.set(enchantment, in_.count(item_limits::max_enchantment_level));
    });
  }

  void get(TooltipPart& hidden) {
    hidden = flag() ? TooltipPart::whole : TooltipPart::none;
    in_.skip_list(max_components, [&] {
      const auto named = find_wire_id<ItemComponent>(tables_.components, in_.unsigned_var_int());
      for (const auto& [part, component] : item_wire::tooltip_components) {
        if (component == named) hidden = hidden | part;
      }
    });
  }

  void get(ArmorTrim& trim) {
    trim.material = id<TrimMaterial>(tables_.trim_materials, 1);
    trim.pattern = id<TrimPattern>(tables_.trim_patterns, 1);
  }

  void get(HeadSkin& skin) {
    if (/*is a whole profile*/ flag()) {
      in_(Uuid{}, skin.owner);
    } else {
      if (flag()) in_(skin.owner);
      if (flag()) in_(Uuid{});
    }
    in_.skip_list(16, [&] {
      std::string name, value;
      in_(name, value);
      if (/*signed*/ flag()) in_(std::string{});
      if (name == "textures") skin.textures = std::move(value);
    });
    // These would name a skin, a cape, an elytra and a model from a resource pack.
    for (int part = 0; part < 4; ++part) expect(0);
  }

  void get(StatusEffect& effect) {
    effect.effect = id<Effect>(tables_.effects);
    effect.level = static_cast<int>(in_.count(item_limits::max_effect_level - 1)) + 1;
    in_.var_int(effect.duration);
    in_(effect.ambient, effect.particles, effect.icon);
    expect(/*hides a weaker one*/ 0);
  }

  void get(PotionContents& potion) {
    if (flag()) potion.base = id<Potion>(tables_.potions);
    if (flag()) get(potion.color.emplace());
    get_list(potion.effects, item_limits::max_effects);
    if (/*has a name*/ flag()) in_(std::string{});
  }

  void get(Food& food) {
    in_.var_int(food.nutrition);
    in_(food.saturation, food.always_edible);
  }

  void get(Consumable& consumable) {
    const float ticks = in_.number<float>() * item_wire::ticks_per_second;
    Reader::require(ticks >= 0 && ticks <= item_limits::max_use_duration, "a use is too long");
    consumable.duration = static_cast<int>(ticks);
    in_.choice(consumable.animation, UseAnimation::spear);
    consumable.sound = id<Sound>(tables_.sounds, 1);
    in_(consumable.particles);
    in_.skip_list(1, [&] {
      expect(item_wire::apply_effects);
      get_list(consumable.effects, item_limits::max_effects);
      Reader::require(in_.number<float>() == 1, "an item cannot hold effects that come by chance");
    });
  }

  void get(ItemAttribute& entry) {
    // The limit keeps the id that marks an absent attribute from finding one.
    const auto attribute = find_wire_id<Attribute>(tables_.attributes, in_.count(absent - 1));
    Reader::require(attribute.has_value(), "an attribute is unknown");
    entry.attribute = *attribute;
    in_(entry.modifier.id, entry.modifier.amount);
    in_.choice(entry.modifier.operation, AttributeModifier::Operation::add_multiple_of_total);
    in_.choice(entry.slots, SlotGroup::saddle);
    expect(/*the usual line in the tooltip*/ 0);
  }

  /// Takes only the predicates that list blocks and ask nothing more of them.
  void get(SharedList<Block>& list) {
    std::vector<Block> blocks;
    in_.skip_list(item_limits::max_blocks, [&] {
      expect(/*has blocks*/ 1);
      const std::size_t end = in_.count(item_limits::max_blocks - blocks.size() + 1);
      Reader::require(end > 0, "an item cannot hold a block tag");
      const auto known = tables_.blocks_by_wire_id;
      for (std::size_t index = 1; index < end; ++index) {
        blocks.push_back(Block{known[in_.count(known.size() - 1)]});
      }
      // These would ask for properties, data, exact components and partial components.
      for (int part = 0; part < 4; ++part) expect(0);
    });
    list = std::move(blocks);
  }

  Reader in_;
  const Tables& tables_;
};

/// Leaves `item` as it is if the component is not valid.
void add_component(ItemStack& item, ItemComponent component, Bytes data, const Version& version) {
  try {
    ItemStack changed = ItemReader(data, version).added_to(item, component);
    validate(changed);
    item = std::move(changed);
  } catch (const Error&) {
    return;
  } catch (const std::invalid_argument&) {
    return;
  }
}

}  // namespace

ItemStack read_untrusted_item(Reader& in) {
  const std::size_t count = in.count(item_limits::max_count);
  if (count == 0) return {};
  const auto items = in.tables().items_by_wire_id;
  const std::size_t wire_id = in.unsigned_var_int();
  Reader::require(wire_id < items.size(), "an item's id is unknown");
  ItemStack item{.type = Item{items[wire_id]}, .count = static_cast<int>(count)};

  const std::size_t added = in.count(max_components);
  const std::size_t removed = in.count(max_components);
  // A component counts once, so that one packet cannot cost hundreds of copies and exceptions.
  std::vector<bool> is_read(in.tables().components.size());
  for (std::size_t index = 0; index < added; ++index) {
    const auto found = find_wire_id<ItemComponent>(in.tables().components, in.unsigned_var_int());
    const Bytes data = in.take(in.unsigned_var_int());
    if (!found || is_read[static_cast<std::size_t>(*found)]) continue;
    is_read[static_cast<std::size_t>(*found)] = true;
    add_component(item, *found, data, in.version());
  }
  for (std::size_t index = 0; index < removed; ++index) in.unsigned_var_int();
  return as_read_from_client(std::move(item));
}

ItemStack as_read_from_client(ItemStack item) {
  item.name.reset();
  item.lore = {};
  item.book.reset();
  item.glint = false;
  item.model.clear();
  item.model_data.reset();
  item.banner.reset();
  // A client is sent this stack size with every `max_damage`.
  if (item.max_damage > 0 && item.stack_size == 1) item.stack_size = 0;
  return item;
}

}  // namespace rampart::protocol
