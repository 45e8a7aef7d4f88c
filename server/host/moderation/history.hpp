#pragma once

#include <string>
#include <vector>

#include "protocol/types/gameplay.hpp"
#include "server/host/moderation/durations.hpp"

namespace rampart::server {

class Database;
class Storage;

/// The entries are stored as the keys of a plugin of this name, which no real one can have.
inline constexpr const char* history_plugin = "server:history";

/// One thing that was done to a player.
struct HistoryEntry {
  /// Its phrase is `history.<action>`.
  std::string action;
  /// The UUID is nil for the console.
  Profile author;
  /// A reason, or a group.
  std::string detail{};
  Date end = no_end;
  Date date = date_now();
};

/// A player whose UUID is nil, as that of a banned name may be, is known by their name.
void add_to_history(Storage& storage, const Profile& player, const HistoryEntry& entry);
/// The newest comes first.
std::vector<HistoryEntry> read_history(Database& database, const Profile& player);
/// Returns the entries of all players that `author` has caused. It reads the whole history.
std::vector<HistoryEntry> read_authored(Database& database, Uuid author);
/// Removes the player's entries, and takes their name out of those that they have caused.
void erase_from_history(Database& database, const Profile& player);

}  // namespace rampart::server
