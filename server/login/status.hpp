#pragma once

#include <string>

#include "protocol/versions/version.hpp"
#include "server/admin/settings.hpp"

namespace rampart::server {

/// Every release that can join, as the launcher names them.
std::string served_releases();

/// The server list's JSON for a client that is answered in `version`.
std::string status_json(const protocol::Version& version, const Settings& settings,
                        std::size_t players_online);

}  // namespace rampart::server
