#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace bunny {

/// In hundredths of a block. The rules use whole numbers alone, so every build plays alike.
using Length = int;
inline constexpr Length block = 100;
inline constexpr int ticks_per_second = 20;

/// How far the Bunny runs in a tick.
inline constexpr Length pace = 35;
/// How far ahead of the Bunny things appear, and enemies wake.
inline constexpr Length sight = 26 * block;
inline constexpr int extra_time_ticks = 5 * ticks_per_second;

/// `x` grows along the course and `y` upwards.
struct Point {
  Length x = 0, y = 0;

  bool operator==(const Point&) const = default;
};

enum class Hue : std::uint8_t { red, yellow, blue };
inline constexpr int hue_count = 3;

struct Platform {
  Length left = 0, right = 0, top = 0;
  Hue hue{};

  bool operator==(const Platform&) const = default;
};

enum class PickupKind : std::uint8_t { coin, health, extra_time, shield, bullet };

struct Pickup {
  PickupKind kind{};
  /// Its centre.
  Point at;

  bool operator==(const Pickup&) const = default;
};

enum class EnemyKind : std::uint8_t { crawler, jumper, flyer };

struct Enemy {
  EnemyKind kind{};
  /// Its feet.
  Point at;
  /// Upwards, in a tick.
  Length rise = 0;
  /// Tells it from the other enemies of its course.
  int id = 0;

  bool operator==(const Enemy&) const = default;
};

/// How far an enemy moves towards the Bunny in a tick.
constexpr Length pace_of(EnemyKind kind) {
  switch (kind) {
    case EnemyKind::crawler:
      return 6;
    case EnemyKind::jumper:
      return 3;
    case EnemyKind::flyer:
      return 12;
  }
  return 0;
}

/// Each list is in order from left to right. The Bunny starts at the origin, on the first platform.
struct Course {
  /// Until the level is won, without extra time.
  int ticks = 0;
  std::vector<Platform> platforms;
  std::vector<Pickup> pickups;
  std::vector<Enemy> enemies;

  bool operator==(const Course&) const = default;

  /// Those that reach into the stretch between `from` and `to`.
  std::span<const Platform> platforms_in(Length from, Length to) const;
  std::span<const Pickup> pickups_in(Length from, Length to) const;
  std::ptrdiff_t index_of(const Pickup& pickup) const { return &pickup - pickups.data(); }
};

/// The empty platform on which every course starts.
Course starting_line();

/// A course that outlasts `ticks` and all the extra time on it. The same seed gives the same one.
Course generate_course(std::uint64_t seed, int ticks);

}  // namespace bunny
