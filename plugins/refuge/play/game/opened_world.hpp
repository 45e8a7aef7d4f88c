#pragma once

#include "plugins/api/map_picture.hpp"
#include "plugins/refuge/land/land.hpp"
#include "plugins/refuge/saves/save_format.hpp"

namespace rampart::refuge {

/// A world with all that is worked out before its game begins.
struct OpenedWorld {
  SavedWorld saved;
  std::shared_ptr<const Land> land;
  MapPicture atlas;
};

SavedWorld new_world(std::uint64_t seed, const Profile& owner);

/// It takes too long for a tick. Throws std::invalid_argument for a generator of a later release.
OpenedWorld open_world(SavedWorld saved);

}  // namespace rampart::refuge
