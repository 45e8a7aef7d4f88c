#pragma once

#include <vector>

#include "tests/unit/land/support/drawn_land.hpp"

namespace rampart::test {

struct RouteRules {
  /// The route ends at most this far from its goal along each axis. With 1, it ends beside a
  /// barrel.
  int within = 0;
  /// Further than 60 blocks from both its ends, it must then be on a road.
  bool keeps_to_roads = false;
};

/// Returns the blocks that a walker's feet pass through, with both ends, or none if there is no
/// way. Each lies beside the one before it and at most a block higher or lower, so the route can
/// be walked back too. It needs no door or ladder, and wades only through water of one block.
std::vector<BlockPos> find_route(DrawnLand& land, BlockPos from, BlockPos to,
                                 RouteRules rules = {});

/// Returns whether a walker can stand with their feet in that block.
bool can_stand(DrawnLand& land, BlockPos feet);

}  // namespace rampart::test
