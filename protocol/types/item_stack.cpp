#include "protocol/types/item_stack.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "protocol/types/gameplay.hpp"
#include "protocol/types/item_limits.hpp"
#include "protocol/types/string_rules.hpp"
#include "protocol/types/utf8.hpp"

namespace rampart {
namespace {

using namespace item_limits;

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

void validate_effects(const SharedList<StatusEffect>& effects) {
  require(effects.size() <= max_effects, "an item has at most 64 effects");
  for (const StatusEffect& effect : effects) validate(effect);
}

void validate_attributes(const SharedList<ItemAttribute>& attributes) {
  require(attributes.size() <= max_attributes, "an item has at most 64 attribute modifiers");
  for (const auto& [attribute, modifier, slots] : attributes) {
    require(
        !modifier.id.empty() && modifier.id.size() <= max_modifier_id && is_identifier(modifier.id),
        "a modifier's id is an identifier such as arena:boost, of at most 128 characters");
    require(std::isfinite(modifier.amount), "a modifier's amount must be finite");
  }
}

void validate_model_data(const ModelData& data) {
  require(std::ranges::all_of(data.floats, [](float value) { return std::isfinite(value); }),
          "the numbers of an item's model data must be finite");
  require(std::max({data.floats.size(), data.flags.size(), data.strings.size(),
                    data.colors.size()}) <= max_model_values,
          "an item's model data has at most 256 values of each kind");
  for (const std::string& value : data.strings) {
    require(value.size() <= max_model_string && is_utf8(value),
            "a string of an item's model data is at most 256 bytes of UTF-8");
  }
}

void validate_banner(const BannerDesign& banner) {
  using block_detail::Dye;
  require(banner.layers.size() <= max_banner_layers, "a banner has at most 16 layers");
  require(banner.base <= Dye::black, "a shield's base is one of the 16 dyes");
  for (const auto& [pattern, dye] : banner.layers) {
    require(is_font(pattern) && dye <= Dye::black,
            "a banner's layer has a pattern such as stripe_top, and one of the 16 dyes");
  }
}

}  // namespace

Enchantments::Enchantments(std::initializer_list<EnchantmentLevel> levels) {
  for (const auto& [enchantment, level] : levels) set(enchantment, level);
}

int Enchantments::level(Enchantment enchantment) const {
  const auto* found = std::ranges::find(levels_, enchantment, &EnchantmentLevel::enchantment);
  return found == end() ? 0 : found->level;
}

void Enchantments::set(Enchantment enchantment, int level) {
  require(level >= 0 && level <= max_enchantment_level, "an enchantment's level is from 0 to 255");
  std::vector levels(begin(), end());
  auto at = std::ranges::lower_bound(levels, enchantment, {}, &EnchantmentLevel::enchantment);
  if (at != levels.end() && at->enchantment == enchantment) at = levels.erase(at);
  if (level > 0) levels.insert(at, {enchantment, level});
  levels_ = std::move(levels);
}

void validate(const HeadSkin& skin) {
  require(skin.textures.size() <= max_textures && is_visible_ascii(skin.textures),
          "a head's textures are at most 4,096 characters of base 64");
  require(skin.owner.empty() || is_profile_name(skin.owner),
          "a head's owner is a name of at most 16 letters, digits and signs");
}

HeadSkin HeadSkin::of(const Profile& profile) {
  const auto found = std::ranges::find(profile.properties, "textures", &Profile::Property::name);
  return {found == profile.properties.end() ? "" : found->value,
          is_profile_name(profile.name) ? profile.name : ""};
}

void validate(const StatusEffect& effect) {
  require(effect.duration >= StatusEffect::endless, "an effect's duration is negative");
  require(effect.level >= 1 && effect.level <= max_effect_level,
          "an effect's level is from 1 to 256");
}

void validate(const ItemStack& item) {
  require(is_identifier(item.model), "an item's model is an identifier such as pack:tower/base");
  require(item.damage >= 0 && item.max_damage >= 0, "an item's damage or max_damage is negative");
  require(item.stack_size >= 0 && item.stack_size <= max_count, "a stack holds at most 99 items");
  if (item.potion) validate_effects(item.potion->effects);
  if (item.skin) validate(*item.skin);
  if (item.model_data) validate_model_data(*item.model_data);
  if (item.banner) validate_banner(*item.banner);
  if (item.food) {
    require(item.food->nutrition >= 0 && std::isfinite(item.food->saturation),
            "a food's nutrition is negative, or its saturation is not finite");
  }
  if (item.consumable) {
    require(item.consumable->duration >= 0 && item.consumable->duration <= max_use_duration,
            "an item is consumed in 0 to 1,000,000 ticks");
    validate_effects(item.consumable->effects);
  }
  validate_attributes(item.attributes);
  require(item.can_break.size() <= max_blocks && item.can_place_on.size() <= max_blocks,
          "can_break and can_place_on name at most 512 blocks each");
}

ItemStack appearance_of(const ItemStack& item) {
  if (item.empty()) return {};
  ItemStack look{.type = item.type,
                 .glint = item.glint || !item.enchantments.empty(),
                 .model = item.model,
                 .dye = item.dye,
                 .trim = item.trim,
                 .potion = item.potion,
                 .skin = item.skin,
                 .consumable = item.consumable,
                 .model_data = item.model_data,
                 .banner = item.banner};
  // Without a colour of its own, a potion's effects are what the client mixes one from.
  if (look.potion && look.potion->color) look.potion = PotionContents{.color = look.potion->color};
  if (look.consumable) look.consumable->effects = {};
  return look;
}

}  // namespace rampart
