#include "server/maps/entities/item_names.hpp"

#include <string>

#include "protocol/types/split.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {
namespace {

struct OldItem {
  std::string_view name;
  /// These are today's names in the order of the damage. `*` stands for each dye in turn.
  std::string_view kinds;
  std::string_view ending{};
};

// clang-format off
constexpr OldItem items_before_flattening[] = {
    {"wool", "*", "_wool"}, {"carpet", "*", "_carpet"}, {"bed", "*", "_bed"},
    {"stained_glass", "*", "_stained_glass"}, {"stained_glass_pane", "*", "_stained_glass_pane"},
    {"stained_hardened_clay", "*", "_terracotta"}, {"concrete", "*", "_concrete"},
    {"concrete_powder", "*", "_concrete_powder"},
    {"banner", "black red green brown blue purple cyan light_gray gray pink lime yellow light_blue "
               "magenta orange white", "_banner"},
    {"dye", "ink_sac red_dye green_dye cocoa_beans lapis_lazuli purple_dye cyan_dye light_gray_dye "
            "gray_dye pink_dye lime_dye yellow_dye light_blue_dye magenta_dye orange_dye bone_meal"},
    {"planks", "oak spruce birch jungle acacia dark_oak", "_planks"},
    {"sapling", "oak spruce birch jungle acacia dark_oak", "_sapling"},
    {"wooden_slab", "oak spruce birch jungle acacia dark_oak", "_slab"},
    {"log", "oak spruce birch jungle", "_log"}, {"log2", "acacia dark_oak", "_log"},
    {"leaves", "oak spruce birch jungle", "_leaves"}, {"leaves2", "acacia dark_oak", "_leaves"},
    {"stone_slab", "smooth_stone sandstone petrified_oak cobblestone brick stone_brick "
                   "nether_brick quartz", "_slab"},
    {"stone", "stone granite polished_granite diorite polished_diorite andesite polished_andesite"},
    {"dirt", "dirt coarse_dirt podzol"}, {"sand", "sand red_sand"}, {"sponge", "sponge wet_sponge"},
    {"sandstone", "sandstone chiseled_sandstone cut_sandstone"},
    {"red_sandstone", "red_sandstone chiseled_red_sandstone cut_red_sandstone"},
    {"tallgrass", "dead_bush short_grass fern"},
    {"red_flower", "poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip "
                   "pink_tulip oxeye_daisy"},
    {"double_plant", "sunflower lilac tall_grass large_fern rose_bush peony"},
    {"monster_egg", "infested_stone infested_cobblestone infested_stone_bricks "
                    "infested_mossy_stone_bricks infested_cracked_stone_bricks "
                    "infested_chiseled_stone_bricks"},
    {"stonebrick", "stone mossy_stone cracked_stone chiseled_stone", "_bricks"},
    {"cobblestone_wall", "cobblestone mossy_cobblestone", "_wall"},
    {"anvil", "anvil chipped_anvil damaged_anvil"},
    {"quartz_block", "quartz_block chiseled_quartz_block quartz_pillar"},
    {"prismarine", "prismarine prismarine_bricks dark_prismarine"},
    {"skull", "skeleton_skull wither_skeleton_skull zombie_head player_head creeper_head "
              "dragon_head"},
    {"coal", "coal charcoal"}, {"golden_apple", "golden_apple enchanted_golden_apple"},
    {"fish", "cod salmon tropical_fish pufferfish"}, {"cooked_fish", "cooked_cod cooked_salmon"},
    {"grass", "grass_block"}, {"noteblock", "note_block"}, {"golden_rail", "powered_rail"},
    {"web", "cobweb"}, {"deadbush", "dead_bush"}, {"yellow_flower", "dandelion"},
    {"brick_block", "bricks"}, {"mob_spawner", "spawner"}, {"stone_stairs", "cobblestone_stairs"},
    {"wooden_pressure_plate", "oak_pressure_plate"}, {"snow_layer", "snow"}, {"snow", "snow_block"},
    {"fence", "oak_fence"}, {"fence_gate", "oak_fence_gate"}, {"trapdoor", "oak_trapdoor"},
    {"wooden_button", "oak_button"}, {"wooden_door", "oak_door"}, {"boat", "oak_boat"},
    {"pumpkin", "carved_pumpkin"}, {"lit_pumpkin", "jack_o_lantern"}, {"melon_block", "melon"},
    {"melon", "melon_slice"}, {"speckled_melon", "glistering_melon_slice"},
    {"waterlily", "lily_pad"}, {"nether_brick", "nether_bricks"}, {"netherbrick", "nether_brick"},
    {"red_nether_brick", "red_nether_bricks"}, {"quartz_ore", "nether_quartz_ore"},
    {"slime", "slime_block"}, {"hardened_clay", "terracotta"}, {"magma", "magma_block"},
    {"stone_slab2", "red_sandstone_slab"}, {"end_bricks", "end_stone_bricks"},
    {"silver_shulker_box", "light_gray_shulker_box"}, {"reeds", "sugar_cane"},
    {"silver_glazed_terracotta", "light_gray_glazed_terracotta"}, {"fireworks", "firework_rocket"},
    {"firework_charge", "firework_star"}, {"chorus_fruit_popped", "popped_chorus_fruit"},
    {"totem", "totem_of_undying"},
};

constexpr OldItem items_renamed_later[] = {
    {"sign", "oak_sign"}, {"rose_red", "red_dye"}, {"cactus_green", "green_dye"},
    {"dandelion_yellow", "yellow_dye"}, {"scute", "turtle_scute"},
    {"zombie_pigman_spawn_egg", "zombified_piglin_spawn_egg"},
};
// clang-format on

std::string kind_of_item(const OldItem& item, int damage) {
  using block_detail::dye_names;
  const std::vector<std::string_view> kinds =
      item.kinds == "*" ? std::vector(dye_names.begin(), dye_names.end()) : split(item.kinds, ' ');
  return std::string(kinds[damage >= 0 && damage < std::ssize(kinds) ? damage : 0])
      .append(item.ending);
}

}  // namespace

std::optional<Item> find_saved_item(std::string_view name, int damage, std::int64_t data_version) {
  if (data_version < since::named_blocks) {
    constexpr std::string_view record = "record_";
    if (name.starts_with(record)) {
      return find_id<Item>("music_disc_" + std::string(name.substr(record.size())));
    }
    const auto* old = std::ranges::find(items_before_flattening, name, &OldItem::name);
    if (old != std::end(items_before_flattening)) return find_id<Item>(kind_of_item(*old, damage));
  }
  if (name == "stone_slab" && data_version < since::smooth_stone_slab)
    return Item::smooth_stone_slab;
  const auto* renamed = std::ranges::find(items_renamed_later, name, &OldItem::name);
  return find_id<Item>(renamed != std::end(items_renamed_later) ? renamed->kinds
                                                                : anvil::current_name(name));
}

}  // namespace rampart::server::saved
