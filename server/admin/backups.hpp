#pragma once

#include <atomic>
#include <thread>

#include "plugins/api/sender.hpp"
#include "server/services.hpp"

namespace rampart::server {

/// Copies the server's data into a new folder under `backups/`, from which a server can start. A
/// thread of its own does it, and no tick or save waits for that. For the control thread alone.
class Backups {
 public:
  explicit Backups(const Services& services) : services_(services) {}

  void make(Reply report);

 private:
  const Services& services_;
  std::atomic<bool> running_ = false;
  std::jthread thread_;
};

}  // namespace rampart::server
