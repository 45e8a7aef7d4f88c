#include "plugins/models/convert/placement.hpp"

#include <algorithm>
#include <cmath>

namespace models {

using rampart::radians_per_degree;

double rounded(double value) {
  return std::round(value * 1e5) / 1e5 + 0.0;
}

Quaternion slerp(Quaternion from, Quaternion to, double share) {
  if (from == to) return from;
  const double cosine = dot(from, to), angle = std::acos(std::min(std::abs(cosine), 1.0));
  const auto weight = [&](double part) {
    return angle < 1e-3 ? part : std::sin(part * angle) / std::sin(angle);
  };
  const auto a = static_cast<float>(weight(1 - share));
  const auto b = static_cast<float>(std::copysign(weight(share), cosine));
  return {a * from.x + b * to.x, a * from.y + b * to.y, a * from.z + b * to.z,
          a * from.w + b * to.w};
}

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

Turn Turn::from_quaternion(Quaternion turn) {
  const Vec3 axis{turn.x, turn.y, turn.z};
  const auto turned = [&](Vec3 point) {
    return point + cross(axis, cross(axis, point) + point * turn.w) * (2 / dot(turn, turn));
  };
  return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

Quaternion Turn::quaternion() const {
  // Each row is the quaternion times one of its own components. The longest is the most exact.
  const std::array<std::array<double, 4>, 4> rows{{
      {1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
      {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
      {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
      {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
  }};
  const auto length_of = [](const std::array<double, 4>& row) {
    return std::sqrt(row[0] * row[0] + row[1] * row[1] + row[2] * row[2] + row[3] * row[3]);
  };
  const auto row = std::ranges::max(rows, {}, length_of);
  const double length = row[3] < 0 ? -length_of(row) : length_of(row);
  const auto component = [&](std::size_t index) { return static_cast<float>(row[index] / length); };
  return {component(0), component(1), component(2), component(3)};
}

Placement Placement::child(Vec3 pivot, Vec3 degrees) const {
  const Turn own = Turn::from_angles(degrees);
  return *this * Placement{own, pivot - own(pivot)};
}

}  // namespace models
