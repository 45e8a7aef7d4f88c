#pragma once

#include <ostream>
#include <vector>

#include "tests/unit/land/support/routes.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart {

inline std::ostream& operator<<(std::ostream& out, BlockPos at) {
  return out << at.x << ',' << at.y << ',' << at.z;
}

}  // namespace rampart

namespace rampart::refuge {

using test::DrawnLand;

inline DrawnLand drawn_land(int seed) {
  return DrawnLand{plan_land(seed, 1)};
}

/// Returns the places, and then the camps.
inline std::vector<Site> sites_of(const Land& land) {
  std::vector<Site> sites;
  sites.reserve(place_names.size() + camp_names.size());
  for (std::size_t index = 0; index < place_names.size(); ++index) {
    sites.push_back(land.site(static_cast<Place>(index)));
  }
  for (std::size_t index = 0; index < camp_names.size(); ++index) {
    sites.push_back(land.site(static_cast<Camp>(index)));
  }
  return sites;
}

inline BlockPos feet_at(const Site& site) {
  return block_containing(site.stand.position);
}

inline double level_distance(BlockPos a, BlockPos b) {
  return std::hypot(a.x - b.x, a.z - b.z);
}

inline std::vector<BlockPos> find_around(DrawnLand& drawn, Block block, BlockPos at, int radius) {
  return drawn.find(block, at + BlockPos{-radius, 0, -radius}, at + BlockPos{radius, 0, radius});
}

inline std::vector<BlockPos> find_in(DrawnLand& drawn, Block block, const Site& site) {
  std::vector<BlockPos> found = drawn.find(block, site.low, site.high);
  std::erase_if(found, [&](BlockPos at) { return !site.contains(at); });
  return found;
}

}  // namespace rampart::refuge
