#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "server/base/loop.hpp"

namespace rampart::server {

/// Counts durations by size. One thread records, and any reads, without a lock.
class Histogram {
 public:
  static constexpr std::array bounds{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005,
                                     0.01,   0.025,   0.05,   0.1,   0.25,   1.0};

  void record(Clock::duration duration);
  /// Of those over the bound before `bucket` and up to its own. The last bucket has no bound.
  std::uint64_t count(std::size_t bucket) const { return counts_.at(bucket); }
  double total_seconds() const;

 private:
  std::array<std::atomic<std::uint64_t>, bounds.size() + 1> counts_{};
  std::atomic<Clock::rep> total_ = 0;
};

/// The ticks of the last quarter of an hour. For one thread.
class RecentTicks {
 public:
  struct Summary {
    std::int64_t ticks = 0;
    /// The sum of the times from the tick before to each.
    Clock::duration elapsed{};
    Clock::duration busy{}, longest{};

    Summary& operator+=(const Summary& more);
  };

  void record(Clock::time_point now, Clock::duration interval, Clock::duration busy);
  Summary last(Clock::duration span, Clock::time_point now) const;

 private:
  static constexpr std::chrono::seconds slot_length{5};
  struct Slot {
    std::int64_t number = 0;
    Summary summary;
  };

  std::array<Slot, std::chrono::minutes{15} / slot_length> slots_;
};

/// What a worker tells about itself. It alone writes, and any thread reads.
struct WorkerMeter {
  Histogram tick_time, lateness;
  std::atomic<int> entities = 0;
  /// The games that are old enough to have shown what they cost.
  std::atomic<int> settled_games = 0;
  /// The share of 50 ms that a tick of all its worlds has taken, over the last few seconds.
  std::atomic<double> load = 0;
  /// When the tick or task that it is in began. The far future between two.
  std::atomic<Clock::time_point> busy_since = Clock::time_point::max();
};

}  // namespace rampart::server
