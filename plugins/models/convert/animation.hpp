#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plugins/models/convert/molang.hpp"
#include "plugins/models/convert/placement.hpp"

// This is an animation as Blockbench has it, in seconds, degrees and sixteenths of a block.
namespace models {

/// A group of the model's outline.
struct Bone {
  /// A parent comes before its children. The first bone is the whole model, and never moves.
  std::size_t parent = 0;
  Vec3 pivot, degrees;
  /// It takes the bone's cubes from where the file has them to where they are at rest.
  Placement rest;
};

enum class Interpolation : std::uint8_t { linear, step, catmullrom, bezier };

struct Keyframe {
  using Value = std::array<Molang, 3>;
  /// This is where a Bézier curve's control point is from its keyframe, for each axis.
  struct Handle {
    Vec3 seconds, value;
  };

  double time = 0;
  Interpolation interpolation = Interpolation::linear;
  /// The channel arrives at `pre`, and goes on from `post` if there is one.
  Value pre;
  std::optional<Value> post;
  Handle left, right;
};

struct Channel {
  /// They are in the order of time.
  std::vector<Keyframe> keyframes;
  /// Blockbench 4 turned about x and y, and moved along x, the other way than 5 does.
  Vec3 signs{1, 1, 1};
};

struct Animator {
  std::size_t bone = 0;
  Channel position, rotation, scale;
  /// The bone does not turn with its parents.
  bool turns_globally = false;
  /// It takes the shortest way between rotations, in place of interpolating each angle.
  bool uses_quaternions = false;
};

enum class Ending : std::uint8_t { once, hold, loop };

struct Animation {
  std::string name;
  /// It is 0 for a single pose, and for one that Molang alone keeps moving.
  double length = 0;
  Ending ending = Ending::once;
  /// The splines go round from the end to the start, as they do if the file says that it loops.
  bool wraps = false;
  bool depends_on_time = false;
  Molang weight{1};
  /// They are in the order of their bones, and no two have the same.
  std::vector<Animator> animators;
};

/// Returns, for each bone, what takes its cubes from where the file has them to where they are at
/// that time.
std::vector<Placement> placements_at(std::span<const Bone> bones, const Animation& animation,
                                     double seconds);

}  // namespace models
