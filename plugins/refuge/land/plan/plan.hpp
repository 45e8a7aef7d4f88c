#pragma once

#include <array>
#include <vector>

#include "plugins/refuge/land/designs/design.hpp"
#include "plugins/refuge/land/plan/relief.hpp"
#include "plugins/refuge/land/plan/spread.hpp"

namespace rampart::refuge::landgen {

/// A straight stretch of road. Its height is that of the land's grade, so all crossings are level.
struct Road {
  enum class Kind : std::uint8_t { track, lane, highway, street };
  /// Hills give way to a road over this distance.
  static constexpr int cutting = 40;

  Point from, to;
  Kind kind{};
  /// This is how far along its road the stretch begins.
  float start = 0;

  float half_width() const {
    constexpr std::array widths{1.6F, 2.5F, 3.5F, 5.5F};
    return widths[static_cast<std::size_t>(kind)];
  }
  Area reach() const { return Area::between(block_at(from), block_at(to)).grown(cutting + 1); }
};

/// Ground that has been made level.
struct Terrace {
  Area area;
  int level = 0;
  /// It meets the land round it over this distance.
  int skirt = 0;

  Area reach() const { return area.grown(skirt); }
};

/// A design in its place.
struct Piece {
  /// No tree grows within this distance.
  static constexpr int clearing = 3;

  const Design* design = nullptr;
  BlockPos origin;
  int turns = 0;

  BlockPos to_world(BlockPos own) const { return origin + turned(own, turns); }
  Area area() const {
    return Area::between(to_world({-design->half_width, 0, -design->half_depth}),
                         to_world({design->half_width, 0, design->half_depth}));
  }
  Area reach() const { return area().grown(clearing); }
};

/// Says where everything is. No block is drawn for it.
struct Plan {
  explicit Plan(std::uint64_t seed);

  Dice dice;
  Layout layout;
  Relief relief;
  Spread<Road> roads;
  Spread<Terrace> terraces;
  Spread<Piece> pieces;

  std::array<Site, place_names.size()> places;
  std::array<Site, camp_names.size()> camps;
  std::vector<Core> cores;
  /// These are the crossroads of the towns.
  std::vector<BlockPos> towns;
};

}  // namespace rampart::refuge::landgen
