#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "protocol/types/gameplay.hpp"

namespace rampart::protocol {

/// The protocol numbers at which a layout changed.
inline constexpr int v26_2 = 776, v26_3 = 777;

enum class State : std::uint8_t { handshake, status, login, configuration, play };

struct Tables;

/// One protocol number. Every Version is a constant, so its address identifies it.
struct Version {
  /// Its place in `versions()`.
  std::size_t index;
  int protocol;
  /// The releases that speak it, oldest first, as the launcher names them.
  std::span<const std::string_view> releases;
  /// Whether a client that lacks the core pack can be served.
  bool has_registry_bodies;
  const Tables& tables;
};

/// Oldest first.
std::span<const Version> versions();
/// Null if `protocol` is not served.
const Version* find_version(int protocol);

/// What a dimension type says, in every served release.
struct Dimension {
  std::string_view name;
  int min_y, height;
  bool has_sky_light;

  constexpr int section_count() const { return height / 16; }
};

constexpr Dimension dimension_of(Environment environment) {
  constexpr Dimension dimensions[] = {{"overworld", -64, 384, true},
                                      {"the_nether", 0, 256, false},
                                      {"the_end", 0, 256, true},
                                      {"rampart:blizzard", -64, 384, true}};
  return dimensions[static_cast<std::size_t>(environment)];
}

}  // namespace rampart::protocol
