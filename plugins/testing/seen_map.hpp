#pragma once

#include <string>
#include <vector>

#include "plugins/api/map_picture.hpp"

namespace rampart::testing {

/// A client knows the place to half a pixel, and the yaw to a sixteenth of a turn.
struct SeenMarker {
  MapIcon icon{};
  double x = 0, z = 0;
  /// It is empty if the marker has none.
  std::string name;
  float yaw = 0;

  bool operator==(const SeenMarker&) const = default;
};

/// A filled map as a client holds it: `pixels`, and the markers over them.
struct SeenMap : MapPicture {
  std::vector<SeenMarker> markers;

  bool operator==(const SeenMap&) const = default;
};

}  // namespace rampart::testing
