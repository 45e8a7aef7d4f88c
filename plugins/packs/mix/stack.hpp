#pragma once

#include <span>
#include <string>
#include <vector>

#include "plugins/packs/mix/pack.hpp"

namespace packs {

struct Stack {
  /// There are none if no pack has an asset or a filter.
  rampart::ZipFiles files;
  std::vector<std::string> collisions;
  /// For each pack, this is whether any release gets from it something that clients read.
  std::vector<bool> is_seen;
};

/// Makes one pack of `packs`, which go from the highest priority down.
///
/// An overlay covers its own pack's base, but not a higher pack's, so no overlay can be passed on
/// as it is. Each file is settled for each served release. What all of them get goes into the base,
/// and the rest into overlays of our own, of which no two have one file for one release.
Stack stack_up(std::span<const Pack> packs);

}  // namespace packs
