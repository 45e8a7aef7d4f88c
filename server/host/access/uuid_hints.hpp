#pragma once

#include <optional>
#include <string>

#include "server/host/access/access_list.hpp"

// A player has their account's UUID in online mode, and in offline mode one that is made from their
// name. So a list from a server in the other mode matches nobody. These functions say so.
namespace rampart::server {

/// Returns nothing unless the list has players only under a UUID of the other mode.
std::optional<std::string> hint_for_list(const AccessList& list, bool online_mode);

/// Returns an entry that was probably meant for the player, if none is theirs.
const ListEntry* mistaken_entry(const AccessList& list, const Profile& player);
std::string hint_for_login(AccessList::Kind kind, const ListEntry& mistaken, const Profile& player);

}  // namespace rampart::server
