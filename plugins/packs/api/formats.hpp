#pragma once

#include <array>

namespace packs {

/// The version of the resource pack format: major, then minor.
using Format = std::array<int, 2>;

/// Those of the oldest and the newest release that the server serves, 26.1 and 26.3.
inline constexpr Format oldest_format{84, 0}, newest_format{97, 1};

}  // namespace packs
