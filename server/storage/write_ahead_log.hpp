#pragma once

#include <filesystem>

namespace rampart::server {

/// After a crash the latest saves are in the database's `-wal` file alone. SQLite silently drops it
/// if its header is damaged or the database is empty, so this throws std::runtime_error first.
void check_write_ahead_log(const std::filesystem::path& database);

}  // namespace rampart::server
