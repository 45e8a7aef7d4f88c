#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

/// Returns the map of the saved world that `level-name` names, or null if there is none.
std::shared_ptr<Map> level_map(const HubParts& parts, std::shared_ptr<const Owner> owner,
                               const HubLayout& layout, bool is_checking);

}  // namespace rampart::server
