#pragma once

#include <array>
#include <vector>

#include "plugins/refuge/land/plan/layout.hpp"

namespace rampart::refuge::landgen {

/// These are heights of top blocks. The ground is thin, so that most chunks have two sections.
inline constexpr int water_level = 7, city_level = 10;
inline constexpr float crater_radius = 105;

/// Has a number for each region.
struct ByRegion {
  std::array<float, region_names.size()> values{};

  float operator[](Region region) const { return values[static_cast<std::size_t>(region)]; }
  Region greatest() const {
    return static_cast<Region>(std::ranges::max_element(values) - values.begin());
  }
};

/// The land at one point, before anything was built.
struct Nature {
  /// This height changes so gently that it can be walked in any direction. Roads follow it.
  float grade = 0;
  /// Hills, dunes and peaks stand this high on the grade.
  float hills = 0;
  /// From 0 on dry land to 1 where the ground sinks to `bed`.
  float wetness = 0, bed = 0;
  /// From 0 in the open to 1 in a wood.
  float woods = 0;
  /// See `Relief::depths_at`.
  ByRegion depths;
};

class Relief {
 public:
  Relief(Dice dice, const Layout& layout);

  /// A depth is about twice the way to the region's border, and is negative outside it.
  ByRegion depths_at(Point point) const;
  Region region_at(Point point) const { return depths_at(point).greatest(); }
  Nature nature_at(Point point) const;
  float distance_to_crater(Point point) const { return length(point - crater_); }

 private:
  float grade_at(Point point, const ByRegion& depths) const;
  float hills_at(Point point, const ByRegion& depths) const;
  /// Is 0 between the shelter and the mast, where nothing is to block the view, and 1 far off.
  float beside_first_view(Point point) const;

  Dice dice_;
  std::vector<Stop> stops_;
  Point shelter_, mast_, crater_, summit_;
};

}  // namespace rampart::refuge::landgen
