#pragma once

#include "plugins/api/host.hpp"

namespace rampart::refuge {

/// Feet are at this height, on a plain that reaches so far to each side.
inline constexpr int plain_height = 64, plain_radius = 63;

/// The game of `/plain` has no rules. It hands the plugin's files and phrases to the test.
struct ProvingGround : Game {
  explicit ProvingGround(const Host& its_host) : host(its_host) {}

  const Host& host;
};

}  // namespace rampart::refuge
