#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "protocol/types/gameplay.hpp"

namespace rampart::server {

/// Reads a profile's properties, as the session server and BungeeCord list them. Throws if they are
/// malformed, or more than clients accept.
std::vector<Profile::Property> read_properties(const nlohmann::json& list);

}  // namespace rampart::server
