#pragma once

#include <array>
#include <vector>

#include "eternaltd/content/level_file.hpp"
#include "protocol/types/ids.hpp"

namespace etd::arena {

using rampart::Block;

/// One is picked at random; a block that is listed twice comes twice as often.
using Mix = std::vector<Block>;

struct Tree {
  Block trunk, leaves;
};

/// The blocks of a theme. The shapes are the same for all.
struct Palette {
  rampart::Biome biome;
  Block turf, soil;
  /// From the top of the island down.
  std::array<Block, 4> strata;
  /// The field's cells alternate like a chessboard's. Pale ones show mobs and starts best.
  std::array<Block, 2> cells;
  Mix masonry, path, boulders, hedge, shore;
  Block stairs, planks, roof, post, lamp, plaster;
  Block liquid, floating_plant;
  Mix grasses, flowers;
  std::vector<Tree> trees;
};

Palette palette_of(content::Theme theme);

}  // namespace etd::arena
