#pragma once

#include <filesystem>
#include <string>

#include "protocol/codec/buffer.hpp"
#include "protocol/versions/version.hpp"
#include "server/base/settings/settings.hpp"

namespace rampart::server {

class Directory;

/// Lists every release that can join, as the launcher names them.
std::string served_releases();
/// Returns the oldest and the newest of them, such as `26.1-26.3`.
std::string release_range();

/// Makes the answers for clients' server lists. Only the control thread may use it.
class ServerList {
 public:
  /// Reads `server-icon.png`. If it cannot be shown, the reason is logged.
  ServerList(const std::filesystem::path& folder, const Settings& settings, Directory& directory);

  /// Returns the status for a client that is answered in `version`.
  std::string json(const protocol::Version& version) const;
  /// Returns the whole answer to the ping of clients before 1.7. Those before 1.4 take no version.
  protocol::Buffer legacy_answer(bool with_version) const;

 private:
  const Settings& settings_;
  Directory& directory_;
  /// The icon is a data URL, or empty if there is none.
  std::string icon_;
};

}  // namespace rampart::server
