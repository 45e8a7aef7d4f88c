#pragma once

#include "plugins/api/map_picture.hpp"
#include "plugins/refuge/play/people/goals.hpp"

namespace rampart::refuge {

/// Draws the whole land from above. It takes too long for a tick.
MapPicture draw_atlas(const Land& land);

/// Shows those who hold the map what the world's players have explored, and where things are.
class Chart {
 public:
  Chart(World& world, const Catalog& catalog, const Land& land, const MapPicture& atlas,
        WorldState& state, const Crew& crew, const Survivors& survivors, const Goals& goals);

 private:
  void update();
  bool holds_map(const Player& player) const;
  MapPicture picture() const;
  std::vector<MapMarker> markers_for(const Crew::Member& reader) const;

  const Catalog& catalog_;
  const Land& land_;
  const MapPicture& atlas_;
  WorldState& state_;
  const Crew& crew_;
  const Survivors& survivors_;
  const Goals& goals_;
  Handle task_;
};

}  // namespace rampart::refuge
