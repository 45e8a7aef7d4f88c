#pragma once

#include <optional>
#include <string>

#include "protocol/types/ids.hpp"
#include "protocol/types/item_components.hpp"
#include "protocol/types/optional_box.hpp"
#include "protocol/types/shared.hpp"
#include "protocol/types/text.hpp"

namespace rampart {

/// A field that is left out is as the item's type has it in vanilla.
///
/// Items stack when all their fields but the count are equal. The server shows the fields and
/// stores them, with each text as it reads in English. It is the gameplay library that makes an
/// enchantment hurt, a tool wear out or food feed. item_limits.hpp has the limits.
///
/// An item that a creative client makes never has a name, lore, pages, glint or model.
struct ItemStack {
  Item type = Item::air;
  int count = 1;
  /// The name is not shown in italics. Lore is grey and upright unless it has a style of its own.
  std::optional<Text> name;
  SharedList<Text> lore;
  /// Says what the item is to a plugin, wherever it is moved. It travels in `custom_data`.
  std::string tag;
  /// The contents of a written book.
  OptionalBox<Book> book;
  bool glint = false;
  /// The item model of a resource pack, such as `pack:tower/base`, in place of the type's own.
  std::string model;

  /// On an enchanted book, these are the ones that it stores.
  Enchantments enchantments;
  /// The item breaks when its damage reaches `durability()`.
  int damage = 0;
  int max_damage = 0;
  /// How many fit a slot, from 1 to 99. An item with a `max_damage` does not stack unless this is
  /// set.
  int stack_size = 0;
  bool unbreakable = false;
  /// The colour of leather armor.
  std::optional<Rgb> dye;
  std::optional<ArmorTrim> trim;
  TooltipPart hidden = TooltipPart::none;
  OptionalBox<PotionContents> potion;
  OptionalBox<HeadSkin> skin;
  /// A type that cannot be eaten needs `consumable` as well.
  OptionalBox<Food> food;
  OptionalBox<Consumable> consumable;
  /// These replace all of the type's own, such as a sword's damage and speed.
  SharedList<ItemAttribute> attributes;
  /// In adventure mode, the item breaks these blocks, and can be placed against those.
  SharedList<Block> can_break, can_place_on;
  /// The picture that a filled map shows. See `Player::draw_map`.
  std::optional<int> map_id;
  /// This is vanilla's `custom_model_data`.
  OptionalBox<ModelData> model_data;
  OptionalBox<BannerDesign> banner;

  bool empty() const { return type == Item::air || count <= 0; }
  int stack_limit() const {
    return stack_size > 0 ? stack_size : max_damage > 0 ? 1 : max_stack_size(type);
  }
  /// Returns how much damage the item takes before it breaks, or 0 if it takes none.
  int durability() const {
    return unbreakable ? 0 : max_damage > 0 ? max_damage : max_damage_of(type);
  }
  bool operator==(const ItemStack&) const = default;
};

/// Throws std::invalid_argument, with the cause, for a field that is out of range or too large.
void validate(const ItemStack& item);
void validate(const HeadSkin& skin);

/// Returns one item that looks like `item` when it is held or worn. It has nothing that only a
/// tooltip shows, so other players learn no more than they can see.
ItemStack appearance_of(const ItemStack& item);

}  // namespace rampart
