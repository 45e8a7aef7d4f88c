#include "protocol/codec/item_stack.hpp"

#include <algorithm>
#include <span>

#include "protocol/codec/item_wire.hpp"
#include "protocol/codec/text_nbt.hpp"
#include "protocol/codec/writer.hpp"
#include "protocol/types/item_limits.hpp"

namespace rampart::protocol {
namespace {

/// Writes the components in which an item differs from its type.
class ItemWriter {
 public:
  ItemWriter(Writer& out, ComponentForm form)
      : out_(out), form_(form), count_at_(out.buffer().size()) {
    out(/*added components*/ std::uint8_t{}, /*removed components*/ std::uint8_t{});
  }

  void write(const ItemStack& item) {
    if (!item.tag.empty()) add(custom_data, [&] { item_wire::write_tag(out_.buffer(), item.tag); });
    limits(item);
    texts(item);
    looks(item);
    uses(item);
  }

 private:
  using enum ItemComponent;

  // Without these styles, a client shows a name in italics, and lore in purple italics.
  static constexpr Style name_style{.italic = false};
  static constexpr Style lore_style{.color = Color::gray, .italic = false};

  static std::span<const Text> at_most(std::size_t count, std::span<const Text> texts) {
    return texts.first(std::min(count, texts.size()));
  }

  void limits(const ItemStack& item) {
    const bool wears_anew = item.max_damage > 0;
    if (item.stack_size > 0 || wears_anew) {
      add(max_stack_size, [&] { out_.var_int(item.stack_limit()); });
    }
    if (wears_anew) add(max_damage, [&] { out_.var_int(item.max_damage); });
    // A client shows wear only on an item that has both components.
    if (item.damage > 0 || wears_anew) add(damage, [&] { out_.var_int(item.damage); });
    if (item.unbreakable) add(unbreakable, [] {});
  }

  void texts(const ItemStack& item) {
    if (item.name) add(custom_name, [&] { out_.text(*item.name, name_style); });
    if (!item.lore.empty()) {
      const auto line = [&](const Text& text) { out_.text(text, lore_style); };
      add(lore, [&] { out_.list(at_most(item_limits::max_lore_lines, item.lore), line); });
    }
    if (item.book) add_value(written_book_content, *item.book);
    if (item.hidden != TooltipPart::none) add_value(tooltip_display, item.hidden);
  }

  void looks(const ItemStack& item) {
    if (item.glint) add(enchantment_glint_override, [&] { out_(true); });
    if (!item.model.empty()) add(item_model, [&] { out_(item.model); });
    if (item.model_data) add_value(custom_model_data, *item.model_data);
    if (item.banner) design(*item.banner);
    if (item.dye) add(dyed_color, [&] { out_(item.dye->value()); });
    if (item.trim) add_value(trim, *item.trim);
    if (item.skin) add_value(profile, *item.skin);
    if (item.map_id) add(map_id, [&] { out_.var_int(*item.map_id); });
  }

  void design(const BannerDesign& banner) {
    if (banner.base) add(base_color, [&] { out_.var_int(*banner.base); });
    if (!banner.layers.empty()) add_value(banner_patterns, banner.layers);
  }

  void uses(const ItemStack& item) {
    if (!item.enchantments.empty()) {
      add_value(item_wire::enchantments_component(item.type), item.enchantments);
    }
    if (item.potion) add_value(potion_contents, *item.potion);
    if (item.food) add_value(food, *item.food);
    if (item.consumable) add_value(consumable, *item.consumable);
    if (!item.attributes.empty()) add_value(attribute_modifiers, item.attributes);
    if (!item.can_break.empty()) add_value(can_break, item.can_break);
    if (!item.can_place_on.empty()) add_value(can_place_on, item.can_place_on);
  }

  void add(ItemComponent component, const auto& write) {
    ++out_.buffer().data()[count_at_];
    put(component);
    form_ == ComponentForm::sized ? out_.sized(write) : write();
  }
  void add_value(ItemComponent component, const auto& value) {
    add(component, [&] { put(value); });
  }

  void put(ItemComponent component) { out_.var_int(id_in(out_.tables().components, component)); }

  void put(const Book& book) {
    constexpr bool has_filtered_form = false;
    out_(displayable(book.title, item_limits::max_title_length), has_filtered_form);
    out_(displayable(book.author, max_string_length));
    out_.var_int(/*generation*/ 0);
    out_.list(at_most(item_limits::max_pages, book.pages),
              [&](const Text& page) { out_(page, has_filtered_form); });
    out_(/*resolved*/ true);
  }

  void put(TooltipPart hidden) {
    const auto is_hidden = [&](const auto& row) { return includes(hidden, row.first); };
    out_(includes(hidden, TooltipPart::whole));
    out_.var_int(std::ranges::count_if(item_wire::tooltip_components, is_hidden));
    for (const auto& row : item_wire::tooltip_components) {
      if (is_hidden(row)) put(row.second);
    }
  }

  /// The ids are one higher, because 0 would announce an entry that is described in place.
  void put(ArmorTrim armor_trim) {
    out_.var_int(id_in(out_.tables().trim_materials, armor_trim.material) + 1);
    out_.var_int(id_in(out_.tables().trim_patterns, armor_trim.pattern) + 1);
  }

  void put(const ModelData& data) {
    out_.list(data.floats, [&](float value) { out_(value); });
    out_.list(data.flags, [&](std::uint8_t flag) { out_(flag != 0); });
    out_.list(data.strings, [&](const std::string& value) { out_(value); });
    out_.list(data.colors, [&](Rgb color) { out_(color.value()); });
  }

  /// Each pattern is described in place, so it needs no id of any release.
  void put(const SharedList<block_detail::Banner::Layer>& layers) {
    out_.list(layers, [&](const block_detail::Banner::Layer& layer) {
      out_.var_int(/*described in place*/ 0);
      out_(layer.pattern, "block.minecraft.banner." + layer.pattern);
      out_.var_int(layer.dye);
    });
  }

  void put(const HeadSkin& skin) {
    out_(/*is a whole profile*/ false, !skin.owner.empty());
    if (!skin.owner.empty()) out_(skin.owner);
    out_(/*has an id*/ false);
    out_.var_int(/*properties*/ skin.textures.empty() ? 0 : 1);
    if (!skin.textures.empty()) out_(std::string_view("textures"), skin.textures, /*signed*/ false);
    out_(/*another skin*/ false, /*cape*/ false, /*elytra*/ false, /*model*/ false);
  }

  void put(const Enchantments& levels) {
    out_.list(levels, [&](EnchantmentLevel each) {
      out_.var_int(id_in(out_.tables().enchantments, each.enchantment));
      out_.var_int(each.level);
    });
  }

  void put(const SharedList<StatusEffect>& effects) {
    out_.list(effects, [&](const StatusEffect& each) {
      out_(each.effect);
      out_.var_int(each.level - 1);
      out_.var_int(each.duration);
      out_(each.ambient, each.particles, each.icon, /*hides a weaker one*/ false);
    });
  }

  void put(const PotionContents& potion) {
    out_(potion.base.has_value());
    if (potion.base) out_.var_int(id_in(out_.tables().potions, *potion.base));
    out_(potion.color.has_value());
    if (potion.color) out_(potion.color->value());
    put(potion.effects);
    out_(/*has a name*/ false);
  }

  void put(const Food& value) {
    out_.var_int(value.nutrition);
    out_(value.saturation, value.always_edible);
  }

  void put(const Consumable& value) {
    out_(static_cast<float>(value.duration) / item_wire::ticks_per_second);
    out_.var_int(value.animation);
    out_(value.sound, value.particles);
    out_.var_int(/*consume effects*/ value.effects.empty() ? 0 : 1);
    if (value.effects.empty()) return;
    out_.var_int(item_wire::apply_effects);
    put(value.effects);
    out_(/*probability*/ 1.0F);
  }

  /// Leaves out the attributes that the client's release lacks.
  void put(const SharedList<ItemAttribute>& entries) {
    const auto id_of = [&](const ItemAttribute& each) {
      return id_in(out_.tables().attributes, each.attribute);
    };
    const auto is_known = [&](const ItemAttribute& each) { return id_of(each) != absent; };
    out_.var_int(std::ranges::count_if(entries, is_known));
    for (const ItemAttribute& entry : entries) {
      if (!is_known(entry)) continue;
      out_.var_int(id_of(entry));
      out_(entry.modifier.id, entry.modifier.amount);
      out_.var_int(entry.modifier.operation);
      out_.var_int(entry.slots);
      out_.var_int(/*the usual line in the tooltip*/ 0);
    }
  }

  /// The count of blocks is one higher, because 0 would announce a block tag.
  void put(const SharedList<Block>& blocks) {
    out_.var_int(/*predicates*/ 1);
    out_(/*has blocks*/ true);
    out_.var_int(blocks.size() + 1);
    for (const Block block : blocks) out_(block);
    out_(/*has properties*/ false, /*has data*/ false);
    out_.var_int(/*exact components*/ 0);
    out_.var_int(/*partial components*/ 0);
  }

  Writer& out_;
  ComponentForm form_;
  std::size_t count_at_;
};

}  // namespace

void write_item(Writer& out, const ItemStack& item, ComponentForm form) {
  if (item.empty()) return out.var_int(0);
  validate(item);
  out.var_int(item.count);
  out(item.type);
  ItemWriter(out, form).write(item);
}

void write_item_template(Writer& out, const ItemStack& item) {
  Writer::require(!item.empty(), "an icon cannot be empty");
  validate(item);
  out(item.type);
  out.var_int(item.count);
  ItemWriter(out, ComponentForm::bare).write(item);
}

}  // namespace rampart::protocol
