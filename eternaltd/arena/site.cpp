#include "eternaltd/arena/site.hpp"

#include <algorithm>
#include <cmath>

#include "eternaltd/rules/random.hpp"

namespace etd::arena {
namespace {

std::uint64_t mixed(std::uint64_t seed, int value) {
  return Random{seed ^ static_cast<std::uint32_t>(value)}.next();
}

}  // namespace

Site::Site(const content::LevelFile& level)
    : field(level.rules->field),
      palette(palette_of(level.theme)),
      width(field.columns() * cell_size),
      depth(field.rows() * cell_size) {
  for (int row = 0; row < field.rows(); ++row) {
    for (int column = 0; column < field.columns(); ++column) {
      seed_ = mixed(seed_, static_cast<int>(field.tiles()[{column, row}]));
    }
  }
}

double Site::distance_to_field(Spot spot) const {
  const int x = spot.x - std::clamp(spot.x, 0, width - 1);
  const int z = spot.z - std::clamp(spot.z, 0, depth - 1);
  return std::sqrt(x * x + z * z);
}

double Site::chance(BlockPos position) const {
  const std::uint64_t bits = mixed(mixed(mixed(seed_, position.x), position.y), position.z);
  return static_cast<double>(bits >> 11) * 0x1p-53;
}

double Site::noise(Spot spot, int scale) const {
  const auto locate = [scale](int coordinate) {
    const double steps = static_cast<double>(coordinate) / scale;
    const double part = steps - std::floor(steps);
    return std::pair{static_cast<int>(std::floor(steps)), part * part * (3 - 2 * part)};
  };
  const auto [x, along_x] = locate(spot.x);
  const auto [z, along_z] = locate(spot.z);
  const double north = std::lerp(chance({x, -scale, z}), chance({x + 1, -scale, z}), along_x);
  const double south =
      std::lerp(chance({x, -scale, z + 1}), chance({x + 1, -scale, z + 1}), along_x);
  return std::lerp(north, south, along_z);
}

}  // namespace etd::arena
