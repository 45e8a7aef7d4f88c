#include "server/maps/arrival/footing.hpp"

#include <algorithm>
#include <span>

namespace rampart::server {
namespace {

// The server has no shapes of blocks, so it goes by the last words of their names. A test compares
// the result with the exact shapes of the gameplay library.
// clang-format off
constexpr std::string_view harmful_blocks[] = {
    "fire", "campfire", "magma_block", "cactus", "sweet_berry_bush", "wither_rose", "powder_snow",
    "cobweb", "portal", "end_gateway", "moving_piston"};
constexpr std::string_view awkward_blocks[] = {
    "fence", "fence_gate", "wall", "pane", "bars", "chain", "door", "ladder", "rod", "head", "skull",
    "flower_pot", "candle", "cake", "cauldron", "composter", "hopper", "bell", "conduit", "egg",
    "bamboo", "scaffolding", "cocoa", "chorus_plant", "chorus_flower", "pitcher_crop", "sea_pickle",
    "big_dripleaf", "amethyst_bud", "amethyst_cluster", "pointed_dripstone", "sulfur_spike",
    "azalea", "repeater", "comparator", "daylight_detector", "heavy_core", "lily_pad", "shelf",
    "shelf_mushroom", "wall_hanging_sign", "brewing_stand"};
/// These have no body, though vanilla counts some of them as solid.
constexpr std::string_view bodiless_blocks[] = {
    "sign", "banner", "pressure_plate", "coral", "coral_fan", "coral_wall_fan", "sculk_vein",
    "bamboo_sapling"};
constexpr std::string_view seldom_floors[] = {"leaves", "barrier", "bedrock"};
// clang-format on

bool ends_with_words(std::string_view name, std::span<const std::string_view> endings) {
  return std::ranges::any_of(endings, [name](std::string_view ending) {
    return name.ends_with(ending) &&
           (name.size() == ending.size() || name[name.size() - ending.size() - 1] == '_');
  });
}

/// Each layer of snow but the first is an eighth of a block high.
double snow_depth(BlockState snow) {
  return (snow.get("layers").front() - '1') / 8.0;
}

bool is_awkward(BlockState block, std::string_view name) {
  return ends_with_words(name, awkward_blocks) || name.starts_with("potted_") ||
         (name.ends_with("lantern") && block.light_opacity() == 0) ||
         (name.ends_with("trapdoor") && block.get("open") == "true");
}

}  // namespace

Footing footing_of(BlockState block) {
  const std::string_view name = name_of(block.block());
  if (ends_with_words(name, harmful_blocks) || is_awkward(block, name)) return Footing::unsafe;
  if (name == "snow") return snow_depth(block) < 0.2 ? Footing::clear : Footing::ground;
  if (!block.blocks_motion() || ends_with_words(name, bodiless_blocks)) {
    return block.holds_fluid() ? Footing::unsafe : Footing::clear;
  }
  return ends_with_words(name, seldom_floors) ? Footing::poor_ground : Footing::ground;
}

double surface_of(BlockState block) {
  const std::string_view name = name_of(block.block());
  if (name == "snow") return snow_depth(block);
  if (name.ends_with("carpet")) return 1.0 / 16;
  if (name.ends_with("slab") && block.get("type") == "bottom") return 0.5;
  if (name.ends_with("trapdoor") && block.get("half") == "bottom") return 3.0 / 16;
  return footing_of(block) == Footing::clear ? 0 : 1;
}

}  // namespace rampart::server
