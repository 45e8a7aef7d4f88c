#pragma once

#include <set>

#include "server/runtime/loop.hpp"
#include "server/services.hpp"

namespace rampart::server {

class Worker;

/// Whether it has been in one tick or task for longer than `max-tick-time`. From any thread.
bool is_stuck(const Worker& worker, const Settings& settings);

/// Logs when a worker gets stuck, and when it runs again. For the control thread alone.
class Watchdog {
 public:
  explicit Watchdog(const Services& services);

 private:
  void look();

  const Services& services_;
  Timer timer_;
  std::set<int> reported_;
};

}  // namespace rampart::server
