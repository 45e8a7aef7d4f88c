#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "plugins/api/module.hpp"
#include "server/base/log.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

/// Runs a server on the calling thread, which is its control thread, until it is told to stop.
/// Throws, with one clear line, if it cannot start. Returns whether all its data was saved.
bool run_server(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults,
                Clock::time_point launched, log::Output& output);

/// Throws unless the server that runs in `folder` answers the server list. Writes nothing.
void ping_server(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults);

enum class CopyDirection : std::uint8_t { to_database, from_database };
/// Copies the data between the files of `folder` and the database of `database-url`, or throws.
void copy_data(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults,
               CopyDirection direction);

/// Loads all settings and content, opening no port, and logs or throws each fault.
void check_server(const std::filesystem::path& folder, std::span<const EmbeddedFile> defaults);

}  // namespace rampart::server
