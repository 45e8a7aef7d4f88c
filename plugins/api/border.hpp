#pragma once

#include "plugins/api/rules/ticks.hpp"
#include "protocol/types/geometry.hpp"

namespace rampart {

/// A square wall round a world, which clients draw and do not walk through. It hurts nobody by
/// itself. The calls throw std::invalid_argument for what lies beyond the widest border. The server
/// does not stop a client that ignores the wall, so ask `distance_inside` where that matters.
class WorldBorder {
 public:
  /// The size of a border that has not been set.
  static constexpr double widest = 59'999'968;

  /// The length of a side as it is now, also while it changes.
  virtual double size() const = 0;
  /// Grows or shrinks it evenly, from its present size, over `duration`.
  virtual void set_size(double size, Ticks duration = {}) = 0;
  /// The height does not count.
  virtual Vec3 center() const = 0;
  virtual void set_center(Vec3 center) = 0;
  /// The screen's edges turn red within `blocks` of the wall, or `time` before a shrinking wall
  /// comes. A new border has 5 blocks and 15 seconds. A player's `tint_screen` shows while it is
  /// the stronger.
  virtual void set_warning(int blocks, Ticks time = {}) = 0;

  /// Returns the distance to the nearest side, which is negative outside.
  virtual double distance_inside(Vec3 position) const = 0;

 protected:
  ~WorldBorder() = default;
};

}  // namespace rampart
