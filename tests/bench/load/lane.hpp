#pragma once

#include <array>
#include <cmath>
#include <optional>

#include "protocol/types/geometry.hpp"

// The scenario: where the towers stand on the level in tests/bench/data, and what they must do.
namespace bench::lane {

/// By its slot in the kit.
enum class Tower : std::int16_t {
  basic = 10,
  sugar = 12,
  spyglass,
  beam,
  explosion,
  ice,
  crusher,
  obsidian,
  gold_mine,
  napalm,
};

/// On each side of the lane stands a row of Basic Towers, and behind it this row. A support reaches
/// three Basic Towers, so the two sides have 6 beams and 6 explosions.
inline constexpr auto supports = [] {
  using enum Tower;
  return std::array{sugar, obsidian, crusher,   napalm, ice,   spyglass, gold_mine, sugar,
                    ice,   obsidian, explosion, napalm, sugar, beam,     crusher};
}();

inline constexpr int places = supports.size(), basic_towers = 2 * places, towers = 4 * places;
inline constexpr int first_column = 2, lane_row = 2, cell_size = 3, floor_height = 65;
inline constexpr int least_enemies = 60, ticks_per_move = 3, least_label_lines = 5 * basic_towers;
inline constexpr double least_firing_share = 0.8;

struct Plot {
  Tower tower;
  rampart::Vec3 centre;
};

/// In the order of building.
constexpr Plot plot(int index) {
  const int place = index / 4, side = index % 4 < 2 ? -1 : 1, depth = 1 + index % 2;
  return {depth == 1 ? Tower::basic : supports.at(place),
          {cell_size * (first_column + place + 0.5), floor_height,
           cell_size * (lane_row + side * depth + 0.5)}};
}

/// Basic Towers are numbered along the lane, both sides in turn.
constexpr std::optional<int> basic_tower_under(rampart::Vec3 point) {
  const int place = static_cast<int>(point.x / cell_size) - first_column;
  const int side = static_cast<int>(point.z / cell_size) - lane_row;
  if (place < 0 || place >= places || side * side != 1) return std::nullopt;
  return 2 * place + (side > 0 ? 1 : 0);
}

constexpr bool has_support(int basic_tower, Tower support) {
  for (int place = basic_tower / 2 - 1; place <= basic_tower / 2 + 1; ++place) {
    if (place >= 0 && place < places && supports.at(place) == support) return true;
  }
  return false;
}

inline bool is_mid_cell(rampart::Vec3 point) {
  const auto is_mid = [](double blocks) {
    return std::abs(std::fmod(blocks, cell_size) - cell_size / 2.0) < 1e-3;
  };
  return is_mid(point.x) && is_mid(point.z);
}

/// The ticks between the shots that a player is shown, if the tower never lacks a target. A beam is
/// drawn with every third move of the enemies.
constexpr int shown_interval(int basic_tower) {
  const int percent = has_support(basic_tower, Tower::sugar) ? 110 : 100;
  return has_support(basic_tower, Tower::beam) ? 3 * ticks_per_move : 40 * 100 / percent;
}

}  // namespace bench::lane
