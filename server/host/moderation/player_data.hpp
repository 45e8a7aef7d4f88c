#pragma once

#include <map>
#include <string>
#include <vector>

#include "protocol/types/gameplay.hpp"
#include "server/storage/leases.hpp"

// All that the database has on one player. For the storage thread alone.
namespace rampart::server {

class Database;

/// What the control thread adds to an export: under each heading, rows of named texts.
using ExportLists = std::map<std::string, std::vector<std::map<std::string, std::string>>>;

/// Returns it as JSON.
std::string export_player(Database& database, const Profile& player, const ExportLists& lists);

struct Erased {
  std::size_t values = 0, boards = 0, records = 0;
};

/// The player must not be on this server. It erases nothing if another server has them. If it
/// throws, a part may be gone, and another call erases the rest.
OrElsewhere<Erased> erase_player(Database& database, const Profile& player);

}  // namespace rampart::server
