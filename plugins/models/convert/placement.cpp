#include "plugins/models/convert/placement.hpp"

#include <cmath>

namespace models {

using rampart::radians_per_degree;

Turn Turn::from_angles(Vec3 degrees) {
  const Vec3 angle = degrees * radians_per_degree;
  const double sx = std::sin(angle.x), sy = std::sin(angle.y), sz = std::sin(angle.z);
  const double cx = std::cos(angle.x), cy = std::cos(angle.y), cz = std::cos(angle.z);
  return {{cz * cy, sz * cy, -sy},
          {cz * sy * sx - sz * cx, sz * sy * sx + cz * cx, cy * sx},
          {cz * sy * cx + sz * sx, sz * sy * cx - cz * sx, cy * cx}};
}

Vec3 Turn::angles() const {
  const double level = std::hypot(x.x, x.y);
  const double about_y = std::atan2(-x.z, level);
  // After a quarter turn about y the other two axes coincide, and one angle does for both.
  const Vec3 radians = level < 1e-7 ? Vec3{std::atan2(-z.y, y.y), about_y, 0}
                                    : Vec3{std::atan2(y.z, z.z), about_y, std::atan2(x.y, x.x)};
  return radians * (1 / radians_per_degree);
}

Placement Placement::child(Vec3 pivot, Vec3 degrees) const {
  const Turn own = Turn::from_angles(degrees);
  return {{turn(own.x), turn(own.y), turn(own.z)}, (*this)(pivot - own(pivot))};
}

}  // namespace models
