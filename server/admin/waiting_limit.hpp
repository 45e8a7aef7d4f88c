#pragma once

#include <cstddef>

#include "plugins/api/messages.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

class Directory;
class Storage;

/// Ends all games whenever over `bytes` wait for the database. They save as they end, and that
/// waits with the rest, so each can be resumed once the database is back.
void end_games_past(std::size_t bytes, const Messages& say, Loop& control, Storage& storage,
                    const Directory& directory);

}  // namespace rampart::server
