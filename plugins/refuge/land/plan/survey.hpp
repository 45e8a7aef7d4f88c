#pragma once

#include <vector>

#include "plugins/refuge/land/plan/plan.hpp"

namespace rampart::refuge::landgen {

/// One column of the land, with its roads and terraces.
struct Column {
  int x = 0, z = 0;
  /// These are the heights of the ground, and of a road here, which is a bridge if it is higher.
  int ground = 0, deck = 0;
  bool is_flooded = false;
  /// Along a border this is now the one region and now the other.
  Region region{};
  float woods = 0;

  /// This is the road whose edge is nearest, if any is near.
  const Road* road = nullptr;
  /// The distance to that road's edge is negative on the road.
  float to_road = Road::cutting, along_road = 0;
  bool is_crossing = false;

  bool is_terraced = false;
  /// Says whether it is in or beside a piece.
  bool is_cleared = false;

  bool is_road() const { return to_road <= 0; }
};

/// Works out the columns of an area. They do not depend on which area it is.
class Survey {
 public:
  Survey(const Plan& plan, const Area& area);

  Column at(int x, int z) const;

 private:
  Nature nature_at(int x, int z) const;
  /// Returns the distance to the middle of the nearest road.
  float find_road(Column& column) const;

  Dice dice_;
  /// Noise is dear, so it is taken at every fourth block.
  Area lattice_;
  std::vector<Nature> samples_;
  std::vector<const Road*> roads_;
  std::vector<const Terrace*> terraces_;
  std::vector<Area> clearings_;
};

inline Column column_at(const Plan& plan, int x, int z) {
  return Survey{plan, {x, z, x, z}}.at(x, z);
}

}  // namespace rampart::refuge::landgen
