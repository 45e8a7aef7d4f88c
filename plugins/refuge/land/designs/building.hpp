#pragma once

#include "plugins/refuge/land/drawing/brush.hpp"

namespace rampart::refuge::landgen {

/// A floor and the three blocks of air over it.
inline constexpr int storey = 4;

/// A building has a doorway in the middle of its front, and stairs along its back wall. Its eaves
/// and vines reach one block beyond its walls.
struct Building {
  enum class Windows : std::uint8_t { none, small, tall, bands };

  /// Both are at least 4.
  int half_width = 4, half_depth = 4;
  int floors = 1;
  Paint wall = bricks, frame = stone_bricks, floor = oak_planks;
  Windows windows = Windows::small;
  Block pane = glass_pane, stairs = stone_brick_stairs;
  /// With these stairs it has a pitched roof.
  std::optional<Block> roof;
  /// So many of the top floors have partly fallen.
  int ruined_floors = 0;
  /// This also chooses the furniture.
  Stock stock = Stock::home;
  int barrels = 1;
  /// The ground floor is left empty for this far to each side of the doorway.
  int hall = 0;
  bool is_abandoned = true;

  int height() const { return floors * storey; }
};

void draw_building(const Brush& brush, const Building& building);
/// Furnishes the floor whose slab is at the brush's origin. The stairs and the aisles stay free.
void furnish(const Brush& brush, const Building& building, int hall);

/// Returns a house as they are built in the brush's region.
Building house_of_region(const Brush& brush);

}  // namespace rampart::refuge::landgen
