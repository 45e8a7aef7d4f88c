#pragma once

#include "plugins/models/convert/placement.hpp"

namespace models {

/// This is a display's transformation: it applies `right`, `scale`, `left` and `translation` in
/// turn. The second rotation is needed where a bone is turned within a parent that is stretched.
struct Pose {
  rampart::Vec3f translation;
  Quaternion left;
  rampart::Vec3f scale{1, 1, 1};
  Quaternion right;

  bool operator==(const Pose&) const = default;
};

/// The numbers are rounded, so that what does not change is equal and is not sent again.
Pose pose_of(const Placement& placement);
Placement placement_of(const Pose& pose);

/// Returns what a client shows on its way between two poses.
Pose between(const Pose& from, const Pose& to, double share);

}  // namespace models
