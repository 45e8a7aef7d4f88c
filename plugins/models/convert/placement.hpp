#pragma once

#include <array>

#include "protocol/types/geometry.hpp"

namespace models {

using rampart::Quaternion;
using rampart::Vec3;

inline constexpr std::array axes{&Vec3::x, &Vec3::y, &Vec3::z};

constexpr Vec3 times(Vec3 a, Vec3 b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

constexpr double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr double dot(Quaternion a, Quaternion b) {
  return dot(Vec3{a.x, a.y, a.z}, Vec3{b.x, b.y, b.z}) + double{a.w} * b.w;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Rounds away the last digits of sines, which could differ between machines, and the sign of zero.
double rounded(double value);

/// Turns at an even speed, the shorter way round.
Quaternion slerp(Quaternion from, Quaternion to, double share);

/// Describes a rotation by the directions to which it takes the three axes. Once it is `scaled`, it
/// can only be applied and multiplied.
struct Turn {
  Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};

  /// Rotates by degrees about x, then y, then z, which is the order of both Blockbench and the
  /// client.
  static Turn from_angles(Vec3 degrees);
  Vec3 angles() const;
  static Turn from_quaternion(Quaternion turn);
  Quaternion quaternion() const;
  Turn inverse() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }
  /// Returns what scales along the axes first, and then rotates.
  Turn scaled(Vec3 by) const { return {x * by.x, y * by.y, z * by.z}; }

  Vec3 operator()(Vec3 point) const { return x * point.x + y * point.y + z * point.z; }
  Turn operator*(const Turn& first) const {
    return {(*this)(first.x), (*this)(first.y), (*this)(first.z)};
  }
};

/// Applies a rotation and then a shift.
struct Placement {
  Turn turn;
  Vec3 shift;

  Vec3 operator()(Vec3 point) const { return turn(point) + shift; }
  Placement operator*(const Placement& first) const {
    return {turn * first.turn, (*this)(first.shift)};
  }
  /// Returns the placement of a child that is turned by `degrees` about `pivot`.
  Placement child(Vec3 pivot, Vec3 degrees) const;
};

}  // namespace models
