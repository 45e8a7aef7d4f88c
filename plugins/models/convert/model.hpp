#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "plugins/models/convert/animation.hpp"
#include "plugins/models/convert/left_out.hpp"

namespace models {

/// No coordinate, size or angle may be larger than this.
inline constexpr double max_number = 100'000;

inline constexpr std::array<const char*, 6> side_names{"north", "east", "south",
                                                       "west",  "up",   "down"};

/// Holds two opposite corners of a texture's area, as u, v, u, v.
using Uv = std::array<double, 4>;

struct Face {
  /// This is an index into `Model::textures`.
  std::size_t texture = 0;
  /// The coordinates go from 0 to 1 across one frame of the texture.
  Uv uv{};
  int rotation = 0;
};

/// A cube is measured in sixteenths of a block from the model's origin, with the rotations of all
/// its groups applied.
struct Cube {
  Vec3 centre;
  /// The size is negative for a cube that is inside out, as outlines are.
  Vec3 half_size;
  Turn turn;
  /// The faces are in the order of `side_names`. There is at least one.
  std::array<std::optional<Face>, side_names.size()> faces;
  int light_emission = 0;
  /// This is an index into `Model::bones`.
  std::size_t bone = 0;
};

struct Texture {
  struct Frame {
    int index = 0, ticks = 1;
  };

  std::string png;
  int width = 0, height = 0;
  /// The frames lie one above the other in the picture.
  int frames = 1;
  int ticks_per_frame = 1;
  /// It is empty if the frames play from top to bottom.
  std::vector<Frame> order;
  /// Each frame fades into the next.
  bool interpolates = false;
};

struct Model {
  std::vector<Cube> cubes;
  /// Only the textures that a face uses are kept.
  std::vector<Texture> textures;
  std::vector<Bone> bones;
  std::vector<Animation> animations;
  LeftOut left_out;
};

}  // namespace models
