#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "plugins/models/convert/placement.hpp"

namespace models {

inline constexpr std::array<const char*, 6> side_names{"north", "east", "south",
                                                       "west",  "up",   "down"};

/// Two opposite corners: u, v, u, v.
using Uv = std::array<double, 4>;

struct Face {
  /// An index into `Model::textures`.
  std::size_t texture = 0;
  /// From 0 to 1 across one frame of the texture.
  Uv uv{};
  int rotation = 0;
};

/// In sixteenths of a block from the model's origin, with the turns of all its groups applied.
struct Cube {
  Vec3 centre;
  /// Negative for a cube that is inside out, as outlines are.
  Vec3 half_size;
  Turn turn;
  /// In the order of `side_names`. There is at least one.
  std::array<std::optional<Face>, side_names.size()> faces;
  int light_emission = 0;
};

struct Texture {
  std::string png;
  int width = 0, height = 0;
  /// One above the other.
  int frames = 1;
  int ticks_per_frame = 1;
};

struct Model {
  std::vector<Cube> cubes;
  /// Only those that a face uses.
  std::vector<Texture> textures;
  /// What the file has and a static model cannot show, such as "animations (walk, idle)".
  std::vector<std::string> left_out;
};

}  // namespace models
