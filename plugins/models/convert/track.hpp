#pragma once

#include <span>
#include <vector>

#include "plugins/models/convert/pose.hpp"

namespace models {

/// One packet, which has a client move a display to a pose. The times are ticks of the animation.
struct Glide {
  /// It is sent on a beat. It starts then and ends on a later beat, unless it is too quick for
  /// that.
  int sent_at = 0, start = 0, end = 0;
  Pose to;

  bool operator==(const Glide&) const = default;
};

/// This is what one display does in one animation. No two glides overlap.
struct Track {
  Pose first;
  std::vector<Glide> glides;

  bool operator==(const Track&) const = default;

  /// Returns the first glide that ends after that tick, or null.
  const Glide* unfinished_at(int tick) const;
  Pose pose_at(int tick) const;
};

/// A box round a display's cubes, in blocks, before its pose is applied.
struct Bounds {
  Vec3 low, high;
};

/// No corner strays further than this many blocks from where it should be: a quarter of a pixel.
inline constexpr double tolerance = 1.0 / 64;

struct FittedTrack {
  Track track;
  /// This is over `tolerance` only between two beats, where no one glide can follow the motion.
  double error = 0;
};

/// Follows `placements`, which are those of each tick of a whole number of beats and of their end,
/// with few glides.
FittedTrack fit_track(std::span<const Placement> placements, const Bounds& bounds);

}  // namespace models
