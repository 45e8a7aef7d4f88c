#pragma once

#include <array>

namespace etd {

inline constexpr std::array speeds{1, 2, 4};

/// How many ticks of the match a world tick plays. The rules know nothing of it, so it cannot
/// change an outcome.
struct Pace {
  int speed = 1;
  bool paused = false;

  bool operator==(const Pace&) const = default;
};

}  // namespace etd
