#pragma once

#include <array>
#include <cstddef>

#include "protocol/types/filled_map.hpp"

namespace rampart {

/// What a filled map shows under its markers. See `Player::draw_map`.
struct MapPicture {
  static constexpr int size = 128;
  /// Row by row, with north at the top.
  std::array<MapColor, std::size_t{size} * size> pixels;

  /// Both must be from 0 to 127.
  MapColor& at(int x, int z) { return pixels[z * size + x]; }
  MapColor at(int x, int z) const { return pixels[z * size + x]; }
  bool operator==(const MapPicture&) const = default;
};

}  // namespace rampart
