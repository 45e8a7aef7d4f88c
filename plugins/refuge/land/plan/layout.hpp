#pragma once

#include <variant>
#include <vector>

#include "plugins/refuge/land/drawing/noise.hpp"
#include "plugins/refuge/land/places.hpp"

namespace rampart::refuge::landgen {

/// The middles of the city's blocks are at multiples of this.
inline constexpr int city_pitch = 48;

/// A place or a camp on the story's route.
struct Stop {
  std::variant<Place, Camp> what;
  Region region{};
  Point middle;
};

/// The stops lie in a ring, in the order of the story. A region is the land nearest to its stops.
struct Layout {
  explicit Layout(Dice dice);

  Point middle_of(Place place) const;

  std::vector<Stop> stops;
};

}  // namespace rampart::refuge::landgen
