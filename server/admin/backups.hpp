#pragma once

#include <atomic>
#include <filesystem>
#include <thread>

#include "plugins/api/messages.hpp"
#include "plugins/api/sender.hpp"

namespace rampart::server {

class Access;
class Registry;
class Storage;

/// Copies the server's data into a new folder under `backups/`, from which a server can start. It
/// works on a thread of its own, so no tick or save waits for it. Only the control thread may call
/// it.
class Backups {
 public:
  Backups(const std::filesystem::path& folder, const Registry& registry, const Messages& say,
          Storage& storage, const Access& access)
      : folder_(folder), registry_(registry), say_(say), storage_(storage), access_(access) {}

  void make(Reply report);

 private:
  const std::filesystem::path& folder_;
  const Registry& registry_;
  const Messages& say_;
  Storage& storage_;
  const Access& access_;
  std::atomic<bool> running_ = false;
  std::jthread thread_;
};

}  // namespace rampart::server
