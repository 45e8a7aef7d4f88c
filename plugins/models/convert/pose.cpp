#include "plugins/models/convert/pose.hpp"

#include <utility>

namespace models {
namespace {

using rampart::Vec3f;

Vec3f stored(Vec3 vector) {
  return {static_cast<float>(rounded(vector.x)), static_cast<float>(rounded(vector.y)),
          static_cast<float>(rounded(vector.z))};
}

Quaternion stored(Quaternion turn) {
  const auto [x, y, z] = stored(Vec3{turn.x, turn.y, turn.z});
  return {x, y, z, static_cast<float>(rounded(turn.w))};
}

Vec3 widened(Vec3f vector) {
  return {vector.x, vector.y, vector.z};
}

/// Turns the columns of `matrix` among themselves until they are at right angles, by Jacobi's
/// one-sided method, and returns the rotation that did it. That is none if they already are.
Turn straighten(Turn& matrix) {
  constexpr int sweeps = 6;
  constexpr std::pair<Vec3 Turn::*, Vec3 Turn::*> pairs[] = {
      {&Turn::x, &Turn::y}, {&Turn::x, &Turn::z}, {&Turn::y, &Turn::z}};
  Turn rotation;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const auto& [first, second] : pairs) {
      const Vec3 a = matrix.*first, b = matrix.*second;
      const double skew = dot(a, b), excess = dot(a, a) - dot(b, b);
      if (skew * skew <= 1e-10 * dot(a, a) * dot(b, b)) continue;
      const double angle = std::atan2(excess < 0 ? -2 * skew : 2 * skew, std::abs(excess)) / 2;
      const double sine = std::sin(angle), cosine = std::cos(angle);
      for (Turn* each : {&matrix, &rotation}) {
        const Vec3 old = each->*first;
        each->*first = old * cosine + each->*second * sine;
        each->*second = each->*second * cosine - old * sine;
      }
    }
  }
  return rotation;
}

}  // namespace

Pose pose_of(const Placement& placement) {
  Turn matrix = placement.turn;
  const Turn right = straighten(matrix).inverse();
  Vec3 scale{matrix.x.length(), matrix.y.length(), matrix.z.length()};
  const double volume = dot(cross(matrix.x, matrix.y), matrix.z);
  if (volume < 0) scale.x = -scale.x;
  const bool has_axes = scale.x * scale.y * scale.z != 0;
  const Turn left = has_axes ? matrix.scaled({1 / scale.x, 1 / scale.y, 1 / scale.z}) : Turn{};
  return {stored(placement.shift), stored(left.quaternion()), stored(scale),
          stored(right.quaternion())};
}

Placement placement_of(const Pose& pose) {
  return {Turn::from_quaternion(pose.left).scaled(widened(pose.scale)) *
              Turn::from_quaternion(pose.right),
          widened(pose.translation)};
}

Pose between(const Pose& from, const Pose& to, double share) {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const auto mixed = [&](Vec3f start, Vec3f end) {
    return stored(widened(start) + (widened(end) - widened(start)) * share);
  };
  return {mixed(from.translation, to.translation), slerp(from.left, to.left, share),
          mixed(from.scale, to.scale), slerp(from.right, to.right, share)};
}

}  // namespace models
