#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/types/attribute_modifier.hpp"
#include "protocol/types/block_detail.hpp"
#include "protocol/types/color.hpp"
#include "protocol/types/ids.hpp"
#include "protocol/types/shared.hpp"
#include "protocol/types/status_effect.hpp"
#include "protocol/types/text.hpp"

// These are the types of an ItemStack's fields.
namespace rampart {

struct Profile;

struct Book {
  std::string title, author;
  SharedList<Text> pages;

  bool operator==(const Book&) const = default;
};

struct EnchantmentLevel {
  Enchantment enchantment{};
  /// The level goes from 1 to 255.
  int level = 1;

  bool operator==(const EnchantmentLevel&) const = default;
};

/// Holds a level for each of an item's enchantments. Their order does not count, so equal items
/// stack however they were enchanted.
class Enchantments {
 public:
  Enchantments() = default;
  Enchantments(std::initializer_list<EnchantmentLevel> levels);

  /// Returns 0 for an enchantment that the item lacks.
  int level(Enchantment enchantment) const;
  /// A level of 0 removes the enchantment. Throws std::invalid_argument below 0 and above 255.
  void set(Enchantment enchantment, int level);

  const EnchantmentLevel* begin() const { return levels_.begin(); }
  const EnchantmentLevel* end() const { return levels_.end(); }
  std::size_t size() const { return levels_.size(); }
  bool empty() const { return levels_.empty(); }
  bool operator==(const Enchantments&) const = default;

 private:
  /// The list is sorted by enchantment.
  SharedList<EnchantmentLevel> levels_;
};

struct ArmorTrim {
  TrimMaterial material{};
  TrimPattern pattern{};

  bool operator==(const ArmorTrim&) const = default;
};

/// These parts of a tooltip can be hidden. Join them with `|`.
enum class TooltipPart : std::uint16_t {
  none = 0,
  enchantments = 1 << 0,
  attributes = 1 << 1,
  unbreakable = 1 << 2,
  dye = 1 << 3,
  trim = 1 << 4,
  potion = 1 << 5,
  can_break = 1 << 6,
  can_place_on = 1 << 7,
  /// This is the author of a written book.
  book = 1 << 8,
  /// These are all of the above, so the name and the lore remain.
  details = (1 << 9) - 1,
  /// No tooltip is shown at all.
  whole = 1 << 9,
};

constexpr TooltipPart operator|(TooltipPart one, TooltipPart other) {
  return static_cast<TooltipPart>(static_cast<int>(one) | static_cast<int>(other));
}

constexpr bool includes(TooltipPart parts, TooltipPart part) {
  return (parts | part) == parts;
}

/// Says what is in a potion or on a tipped arrow.
struct PotionContents {
  /// The base gives the name, and effects of its own.
  std::optional<Potion> base;
  SharedList<StatusEffect> effects;
  /// Without a colour, the client mixes those of the effects.
  std::optional<Rgb> color;

  bool operator==(const PotionContents&) const = default;
};

/// Says whose face a player head shows.
struct HeadSkin {
  /// This is the value of a profile's `textures` property, which lists of heads call "value".
  std::string textures;
  /// Without `textures`, each client looks up the skin of the player who has this name.
  std::string owner;

  static HeadSkin of(const Profile& profile);
  bool operator==(const HeadSkin&) const = default;
};

/// Holds the values by which a resource pack chooses and tints an item's model. Packs made before
/// 1.21.4 know a single number, which is now the first of `floats`.
struct ModelData {
  SharedList<float> floats;
  /// Each is 0 or 1.
  SharedList<std::uint8_t> flags;
  SharedList<std::string> strings;
  SharedList<Rgb> colors;

  bool operator==(const ModelData&) const = default;
};

/// Says what is painted on a banner or a shield.
struct BannerDesign {
  /// Only a shield needs it, since a banner's colour is in its type.
  std::optional<block_detail::Dye> base;
  SharedList<block_detail::Banner::Layer> layers;

  bool operator==(const BannerDesign&) const = default;
};

struct Food {
  /// Both are in half drumsticks. Bread has 5 and 6.
  int nutrition = 0;
  float saturation = 0;
  bool always_edible = false;

  bool operator==(const Food&) const = default;
};

enum class UseAnimation : std::uint8_t {
  none,
  eat,
  drink,
  block,
  bow,
  trident,
  crossbow,
  spyglass,
  toot_horn,
  brush,
  bundle,
  spear,
};

/// Lets an item be eaten or drunk, by holding the use key.
struct Consumable {
  /// The duration is in ticks.
  int duration = 32;
  UseAnimation animation = UseAnimation::eat;
  Sound sound = Sound::entity_generic_eat;
  bool particles = true;
  SharedList<StatusEffect> effects;

  bool operator==(const Consumable&) const = default;
};

enum class SlotGroup : std::uint8_t {
  any,
  main_hand,
  off_hand,
  hand,
  feet,
  legs,
  chest,
  head,
  armor,
  body,
  saddle,
};

/// Changes an attribute of whoever has the item in one of the `slots`.
struct ItemAttribute {
  Attribute attribute{};
  AttributeModifier modifier;
  SlotGroup slots = SlotGroup::any;

  bool operator==(const ItemAttribute&) const = default;
};

}  // namespace rampart
