#include "server/maps/entities/saved_item.hpp"

#include "protocol/types/item_limits.hpp"
#include "protocol/types/string_rules.hpp"
#include "protocol/types/utf8.hpp"
#include "server/maps/entities/item_names.hpp"
#include "server/maps/entities/saved_banner.hpp"
#include "server/maps/entities/saved_profile.hpp"
#include "server/maps/entities/saved_text.hpp"

namespace rampart::server::saved {
namespace {

constexpr std::string_view parts_of_items = "parts of items";

/// These change how an item looks, but an ItemStack cannot hold them.
constexpr std::string_view unshown_components[] = {
    "block_state",       "charged_projectiles", "equippable",     "firework_explosion",
    "lodestone_tracker", "map_color",           "pot_decorations"};

/// Reads a list, or an array of bytes or integers, as which 1.21.5 may save a list of numbers.
template <class Value>
SharedList<Value> model_values(const Nbt& list, const auto& read) {
  std::vector<Value> values;
  for (const Nbt& element : list) values.push_back(read(element.unwrapped()));
  if constexpr (std::same_as<Value, std::uint8_t>) {
    values.insert(values.end(), list.bytes().begin(), list.bytes().end());
  } else if constexpr (std::same_as<Value, Rgb>) {
    for (const std::int32_t color : list.integers()) values.emplace_back(color);
  }
  values.resize(std::min(values.size(), item_limits::max_model_values));
  return values;
}

ModelData model_data_of(const Nbt& tag, LeftOut& left_out) {
  const auto as_float = [](const Nbt& each) {
    return static_cast<float>(number_of(each).value_or(0));
  };
  if (tag.type() != Tag::compound) return {.floats = {as_float(tag)}};
  const auto as_string = [&](const Nbt& each) {
    std::string text = each.text();
    if (text.size() <= item_limits::max_model_string && is_utf8(text)) return text;
    left_out.add(parts_of_items, "a string of custom_model_data that is over 256 bytes");
    return std::string();
  };
  return {model_values<float>(tag["floats"], as_float),
          model_values<std::uint8_t>(tag["flags"], is_true),
          model_values<std::string>(tag["strings"], as_string),
          model_values<Rgb>(tag["colors"],
                            [](const Nbt& each) { return color_of(each).value_or(Rgb{}); })};
}

class ItemLookReader {
 public:
  ItemLookReader(const Nbt& stack, const Source& source) : stack_(stack), source_(source) {}

  void read_into(ItemStack& item) const {
    const Nbt& tag = stack_["tag"];
    if (const Nbt& name = part("custom_name", tag["display"]["Name"])) {
      item.name = read_text(name, source_);
    }
    read_model(item);
    read_wear(item);
    read_glint(item);
    const Nbt& dye = part("dyed_color", tag["display"]["color"]);
    item.dye = color_of(dye["rgb"] ? dye["rgb"] : dye);
    if (const Nbt& trim = part("trim", tag["Trim"])) read_trim(trim, item);
    if (const Nbt& owner = part("profile", tag["SkullOwner"])) read_skin(owner, item);
    read_banner(item);
    read_potion(item);
    for (const std::string_view name : unshown_components) {
      const bool is_removed =
          static_cast<bool>(stack_["components"]["!minecraft:" + std::string(name)]);
      if (component(name) || is_removed) source_.left_out.add(parts_of_items, name);
    }
  }

 private:
  const Nbt& component(std::string_view name) const {
    return stack_["components"].either("minecraft:" + std::string(name), name);
  }
  /// Returns the component, or else what stood for it in the old `tag`.
  const Nbt& part(std::string_view name, const Nbt& old) const {
    const Nbt* current = &component(name);
    return *(*current ? current : &old);
  }

  void read_model(ItemStack& item) const {
    if (const Nbt& data = part("custom_model_data", stack_["tag"]["CustomModelData"])) {
      item.model_data = model_data_of(data, source_.left_out);
    }
    const Nbt& model = component("item_model");
    if (is_font(model.keyword())) {
      item.model = model.keyword();
    } else if (model) {
      source_.left_out.add(parts_of_items, "an item_model that is no identifier");
    }
  }

  /// Resource packs of before 1.14 chose an item's model by these.
  void read_wear(ItemStack& item) const {
    const Nbt& tag = stack_["tag"];
    item.max_damage = integer_of(component("max_damage"), 0).value_or(0);
    if (item.durability() == 0) return;
    item.damage =
        integer_of(part("damage", tag["Damage"] ? tag["Damage"] : stack_["Damage"]), 0).value_or(0);
    item.unbreakable = component("unbreakable") || is_true(tag["Unbreakable"]);
  }

  void read_glint(ItemStack& item) const {
    const Nbt& enchantments = part("enchantments", stack_["tag"].either("Enchantments", "ench"));
    const Nbt& forced = component("enchantment_glint_override");
    item.glint =
        forced ? is_true(forced)
               : (enchantments["levels"] ? enchantments["levels"] : enchantments).has_children();
  }

  void read_trim(const Nbt& trim, ItemStack& item) const {
    const auto material = find_id<TrimMaterial>(trim["material"].keyword());
    const auto pattern = find_id<TrimPattern>(trim["pattern"].keyword());
    if (material && pattern) {
      item.trim = {*material, *pattern};
    } else {
      source_.left_out.add(parts_of_items, "a trim that is not vanilla's");
    }
  }

  void read_skin(const Nbt& owner, ItemStack& item) const {
    const Profile profile = read_profile(owner, source_.left_out);
    HeadSkin skin = HeadSkin::of(profile);
    // The owner is needed only to find a skin.
    if (!skin.textures.empty()) skin.owner.clear();
    if (profile.pack_skin || (skin == HeadSkin{} && profile.id != Uuid{})) {
      source_.left_out.add("skins", "a head's from a resource pack or from an id alone");
    }
    if (skin != HeadSkin{}) item.skin = std::move(skin);
  }

  void read_banner(ItemStack& item) const {
    const Nbt& old = stack_["tag"]["BlockEntityTag"];
    const std::int64_t version = source_.data_version;
    BannerDesign design{
        .layers = read_layers(part("banner_patterns", old["Patterns"]), version, source_.left_out)};
    if (item.type == Item::shield) {
      design.base = dye_of(part("base_color", old["Base"]), version < since::named_blocks);
    }
    if (design != BannerDesign{}) item.banner = std::move(design);
  }

  void read_potion(ItemStack& item) const {
    const Nbt& contents = part("potion_contents", stack_["tag"]);
    const Nbt& base =
        contents.type() == Tag::string ? contents : contents.either("potion", "Potion");
    PotionContents potion{.base = find_id<Potion>(base.keyword()),
                          .color = color_of(contents.either("custom_color", "CustomPotionColor"))};
    if (potion != PotionContents{}) item.potion = std::move(potion);
  }

  const Nbt& stack_;
  const Source& source_;
};

}  // namespace

ItemStack read_item(const Nbt& stack, const Source& source) {
  const Nbt& id = stack["id"];
  const int count =
      integer_of(stack.either("count", "Count"), 0, item_limits::max_count).value_or(1);
  if (!id || id.integer() == 0) return {};
  const auto type =
      find_saved_item(id.id(), integer_of(stack["Damage"]).value_or(0), source.data_version);
  if (!type) {
    source.left_out.add("unknown items", id.integer() ? std::to_string(*id.integer()) : id.text());
    return {};
  }
  // Old commands left the count at 0, and such an item was shown all the same.
  ItemStack item{.type = *type, .count = std::max(count, 1)};
  ItemLookReader{stack, source}.read_into(item);
  return item;
}

std::optional<std::int32_t> map_number_of(const Nbt& stack, std::int64_t data_version) {
  if (stack["id"].id() != "filled_map") return std::nullopt;
  if (data_version < since::named_blocks) return integer_of(stack["Damage"]);
  const Nbt& number = stack["components"].either("minecraft:map_id", "map_id");
  return integer_of(number ? number : stack["tag"]["map"]);
}

}  // namespace rampart::server::saved
