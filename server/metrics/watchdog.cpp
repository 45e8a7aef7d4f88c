#include "server/metrics/watchdog.hpp"

#include "server/runtime/log.hpp"
#include "server/world/travel.hpp"
#include "server/world/worker.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::seconds between_looks{1};

}  // namespace

bool is_stuck(const Worker& worker, const Settings& settings) {
  const auto limit = settings.max_tick_time;
  return limit.count() > 0 && worker.meter().busy_since.load() < Clock::now() - limit;
}

Watchdog::Watchdog(const Services& services) : services_(services), timer_(services.control) {
  look();
}

void Watchdog::look() {
  for (const auto& worker : services_.travel.workers()) {
    const int index = worker->index();
    if (!is_stuck(*worker, services_.settings)) {
      if (reported_.erase(index) > 0) log::info("Worker {} is running again", index);
    } else if (reported_.insert(index).second) {
      log::error("Worker {} is stuck: its worlds have stood still for over {} ms (max-tick-time)",
                 index, services_.settings.max_tick_time.count());
    }
  }
  timer_.after(between_looks, [this] { look(); });
}

}  // namespace rampart::server
