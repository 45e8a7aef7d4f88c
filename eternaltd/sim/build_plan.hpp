#pragma once

#include <vector>

#include "eternaltd/rules/field.hpp"

namespace etd::sim {

/// Where a strategy means to build. No choice of these cells alone cuts off a start.
struct BuildPlan {
  /// The walls are in the order in which to build them. Each runs across the field, but for a gap.
  std::vector<std::vector<Cell>> walls;
  /// Towers of any kind may stand on these cells. The cells of the walls are among them.
  std::vector<Cell> lots;
};

/// Plans towers along one side of the path of the empty level.
BuildPlan line_plan(const Field& field);

/// Where the walls of a maze stand, on the way from the starts to the end.
struct MazeShape {
  /// The first wall is `offset` lines into the field, and the others follow at this spacing.
  int spacing = 3, offset = 2;
  /// Building begins this far into the field, and ends after `most_walls`.
  int focus_percent = 50;
  int most_walls = max_field_side;
  /// This moves every gap to the other side.
  bool mirrored = false;
};

/// Plans parallel walls, with the gaps on alternate sides.
BuildPlan maze_plan(const Field& field, const MazeShape& shape = {});

/// Plans one wall halfway, with its gap on one side. It closes the other side with its first cell.
BuildPlan gate_plan(const Field& field);

}  // namespace etd::sim
