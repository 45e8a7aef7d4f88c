#pragma once

#include <cstdint>
#include <optional>

#include "protocol/types/text.hpp"

// These types describe what a filled map shows.
namespace rampart {

// clang-format off
/// Vanilla's base colours, in the order of their ids. `none` lets the paper show.
enum class MapBase : std::uint8_t {
  none, grass, sand, wool, fire, ice, metal, plant, snow, clay, dirt, stone, water, wood, quartz,
  color_orange, color_magenta, color_light_blue, color_yellow, color_light_green, color_pink,
  color_gray, color_light_gray, color_cyan, color_purple, color_blue, color_brown, color_green,
  color_red, color_black, gold, diamond, lapis, emerald, podzol, nether, terracotta_white,
  terracotta_orange, terracotta_magenta, terracotta_light_blue, terracotta_yellow,
  terracotta_light_green, terracotta_pink, terracotta_gray, terracotta_light_gray, terracotta_cyan,
  terracotta_purple, terracotta_blue, terracotta_brown, terracotta_green, terracotta_red,
  terracotta_black, crimson_nylium, crimson_stem, crimson_hyphae, warped_nylium, warped_stem,
  warped_hyphae, warped_wart_block, deepslate, raw_iron, glow_lichen,
};

/// The decoration types that every served release has, in the order of their ids.
enum class MapIcon : std::uint8_t {
  player, frame, red_marker, blue_marker, target_x, target_point, player_off_map, player_off_limits,
  mansion, monument, banner_white, banner_orange, banner_magenta, banner_light_blue, banner_yellow,
  banner_lime, banner_pink, banner_gray, banner_light_gray, banner_cyan, banner_purple, banner_blue,
  banner_brown, banner_green, banner_red, banner_black, red_x, village_desert, village_plains,
  village_savanna, village_snowy, village_taiga, jungle_temple, swamp_hut, trial_chambers,
};
// clang-format on

/// These show 53, 71, 86 and 100 percent of the base colour. Vanilla draws level ground `normal`.
enum class MapShade : std::uint8_t { darkest, dark, normal, bright };

/// One pixel of a map. At first it is `MapBase::none`, whose shades are all the same.
struct MapColor {
  constexpr MapColor() = default;
  constexpr MapColor(MapBase base, MapShade shade = MapShade::normal)
      : id(static_cast<std::uint8_t>(base == MapBase::none
                                         ? 0
                                         : 4 * static_cast<int>(base) +
                                               (static_cast<int>(shade) + 3) % 4)) {}

  constexpr MapBase base() const { return static_cast<MapBase>(id / 4); }
  constexpr MapShade shade() const { return static_cast<MapShade>((id + 1) % 4); }
  bool operator==(const MapColor&) const = default;

  /// Vanilla's number for the colour, in which the darkest shade of a base comes last.
  std::uint8_t id = 0;
};

struct MapMarker {
  MapIcon icon = MapIcon::player;
  /// In pixels from the north-west corner, 0 to 128. A marker beyond that is drawn at the edge.
  double x = 0, z = 0;
  /// As a player's: at 0 an arrow points south. A banner or another picture is upright at 180.
  float yaw = 0;
  /// It is written under the icon.
  std::optional<Text> name;

  bool operator==(const MapMarker&) const = default;
};

}  // namespace rampart
