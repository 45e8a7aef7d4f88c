#include "server/storage/stored_item.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "server/storage/stored_text.hpp"

namespace rampart::server::stored {
namespace {

using Json = nlohmann::json;
using Names = std::span<const std::string_view>;

// These names are in the order of their enums, and of TooltipPart's bits.
constexpr std::string_view animation_names[] = {"none",      "eat",     "drink",    "block",
                                                "bow",       "trident", "crossbow", "spyglass",
                                                "toot_horn", "brush",   "bundle",   "spear"};
constexpr std::string_view slot_group_names[] = {"any",   "main_hand", "off_hand", "hand",
                                                 "feet",  "legs",      "chest",    "head",
                                                 "armor", "body",      "saddle"};
constexpr std::string_view operation_names[] = {"add", "add_multiple_of_base",
                                                "add_multiple_of_total"};
constexpr std::string_view tooltip_part_names[] = {
    "enchantments", "attributes", "unbreakable",  "dye",  "trim",
    "potion",       "can_break",  "can_place_on", "book", "whole"};

template <class Enum>
Names stored_names() {
  if constexpr (std::same_as<Enum, UseAnimation>) {
    return animation_names;
  } else if constexpr (std::same_as<Enum, SlotGroup>) {
    return slot_group_names;
  } else if constexpr (std::same_as<Enum, AttributeModifier::Operation>) {
    return operation_names;
  } else if constexpr (std::same_as<Enum, block_detail::Dye>) {
    return block_detail::dye_names;
  } else {
    return names_of<Enum>();
  }
}

std::size_t index_of(Names names, const std::string& name, std::string_view key) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return found - names.begin();
  throw std::runtime_error(
      fmt::format("there is no {} called {}", key == "id" ? "item" : key, name));
}

// Each list of fields serves both writing and reading. Its keys are in players' databases, and so
// are its defaults, since a field that has its default is left out.
template <class T, class Struct>
concept Is = std::same_as<std::remove_const_t<T>, Struct>;

void fields(auto& io, Is<ItemStack> auto& item) {
  io.required("id", item.type);
  io.required("count", item.count);
  io("name", item.name);
  io("lore", item.lore);
  io("tag", item.tag);
  io("book", item.book);
  io("glint", item.glint);
  io("model", item.model);
  io("enchantments", item.enchantments);
  io("damage", item.damage);
  io("max_damage", item.max_damage);
  io("stack_size", item.stack_size);
  io("unbreakable", item.unbreakable);
  io("dye", item.dye);
  io("trim", item.trim);
  io("hidden", item.hidden);
  io("potion", item.potion);
  io("skin", item.skin);
  io("food", item.food);
  io("consumable", item.consumable);
  io("attributes", item.attributes);
  io("can_break", item.can_break);
  io("can_place_on", item.can_place_on);
  io("map_id", item.map_id);
  io("model_data", item.model_data);
  io("banner", item.banner);
}

void fields(auto& io, Is<ModelData> auto& data) {
  io("floats", data.floats);
  io("flags", data.flags);
  io("strings", data.strings);
  io("colors", data.colors);
}

void fields(auto& io, Is<BannerDesign> auto& banner) {
  io("base", banner.base);
  io("layers", banner.layers);
}

void fields(auto& io, Is<block_detail::Banner::Layer> auto& layer) {
  io.required("pattern", layer.pattern);
  io.required("dye", layer.dye);
}

void fields(auto& io, Is<Book> auto& book) {
  io.required("title", book.title);
  io.required("author", book.author);
  io("pages", book.pages);
}

void fields(auto& io, Is<ArmorTrim> auto& trim) {
  io.required("material", trim.material);
  io.required("pattern", trim.pattern);
}

void fields(auto& io, Is<StatusEffect> auto& effect) {
  io.required("effect", effect.effect);
  io.required("duration", effect.duration);
  io.required("level", effect.level);
  io.required("ambient", effect.ambient);
  io.required("particles", effect.particles);
  io.required("icon", effect.icon);
}

void fields(auto& io, Is<PotionContents> auto& potion) {
  io("base", potion.base);
  io("effects", potion.effects);
  io("color", potion.color);
}

void fields(auto& io, Is<HeadSkin> auto& skin) {
  io("textures", skin.textures);
  io("owner", skin.owner);
}

void fields(auto& io, Is<Food> auto& food) {
  io("nutrition", food.nutrition);
  io("saturation", food.saturation);
  io("always_edible", food.always_edible);
}

void fields(auto& io, Is<Consumable> auto& consumable) {
  io.required("duration", consumable.duration);
  io.required("animation", consumable.animation);
  io.required("sound", consumable.sound);
  io.required("particles", consumable.particles);
  io("effects", consumable.effects);
}

void fields(auto& io, Is<ItemAttribute> auto& entry) {
  io.required("attribute", entry.attribute);
  io.required("modifier", entry.modifier.id);
  io.required("amount", entry.modifier.amount);
  io.required("operation", entry.modifier.operation);
  io.required("slots", entry.slots);
}

template <class T>
concept Optional = requires(T optional) { optional.emplace(); };
template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::same_as<T, std::string>;

class FieldWriter {
 public:
  template <class T>
  void operator()(const char* key, const T& value) {
    if (value != T{}) required(key, value);
  }
  void required(const char* key, const auto& value) { object_[key] = write(value); }

  template <class T>
  static Json write(const T& value) {
    if constexpr (Scalar<T>) {
      return value;
    } else if constexpr (std::is_enum_v<T>) {
      return stored_names<T>()[static_cast<std::size_t>(value)];
    } else if constexpr (Optional<T>) {
      return write(*value);
    } else {
      FieldWriter writer;
      fields(writer, value);
      return std::move(writer.object_);
    }
  }
  template <class T>
  static Json write(const SharedList<T>& list) {
    Json json;
    for (const T& element : list) json.push_back(write(element));
    return json;
  }
  static Json write(const Text& text) { return write_text(text); }
  static Json write(Rgb color) { return color.value(); }
  static Json write(const Enchantments& enchantments) {
    Json json;
    for (const auto& [enchantment, level] : enchantments) json[name_of(enchantment)] = level;
    return json;
  }
  static Json write(TooltipPart parts) {
    Json json = Json::array();
    for (int bit = 0; const std::string_view name : tooltip_part_names) {
      if (includes(parts, static_cast<TooltipPart>(1 << bit++))) json.push_back(name);
    }
    return json;
  }

 private:
  Json object_ = Json::object();
};

class FieldReader {
 public:
  explicit FieldReader(const Json& object) : object_(object) {}

  void operator()(const char* key, auto& value) {
    if (object_.contains(key)) required(key, value);
  }
  void required(const char* key, auto& value) {
    key_ = key;
    read(object_.at(key), value);
  }

 private:
  template <class T>
  void read(const Json& json, T& value) {
    if constexpr (Scalar<T>) {
      json.get_to(value);
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(index_of(stored_names<T>(), json, key_));
    } else if constexpr (Optional<T>) {
      read(json, value.emplace());
    } else {
      FieldReader reader(json);
      fields(reader, value);
    }
  }
  template <class T>
  void read(const Json& json, SharedList<T>& list) {
    std::vector<T> elements;
    for (const Json& element : json) read(element, elements.emplace_back());
    list = std::move(elements);
  }
  void read(const Json& json, Text& text) { text = read_text(json); }
  void read(const Json& json, Rgb& color) { color = json.get<std::uint32_t>(); }
  void read(const Json& json, Enchantments& enchantments) {
    for (const auto& entry : json.items()) {
      const std::size_t index = index_of(names_of<Enchantment>(), entry.key(), "enchantment");
      enchantments.set(static_cast<Enchantment>(index), entry.value());
    }
  }
  void read(const Json& json, TooltipPart& parts) {
    for (const Json& name : json) {
      parts = parts | static_cast<TooltipPart>(1 << index_of(tooltip_part_names, name, key_));
    }
  }

  const Json& object_;
  /// An error names the field that is being read.
  std::string_view key_;
};

}  // namespace

Json write_item(const ItemStack& item) {
  return FieldWriter::write(item);
}

ItemStack read_item(const Json& json) {
  ItemStack item;
  FieldReader reader(json);
  fields(reader, item);
  return item;
}

}  // namespace rampart::server::stored
