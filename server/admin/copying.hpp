#pragma once

#include <filesystem>

#include "server/base/settings/settings.hpp"
#include "server/storage/backend.hpp"

// Both are for a folder in which no server runs. They log what they copy, and throw if they fail.
namespace rampart::server {

/// Merges the folder's `rampart.db` and JSON lists into a network's database, and then moves them
/// into `backups/`.
void copy_to_database(const std::filesystem::path& folder, const Settings& settings,
                      Backend& shared);

/// Writes all of a network's data to a new `rampart.db` and new lists. The files that the folder
/// has of those names move into `backups/`.
void copy_from_database(const std::filesystem::path& folder, Backend& shared);

}  // namespace rampart::server
