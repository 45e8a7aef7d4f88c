#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>

#include "server/base/log.hpp"

namespace rampart::server {

/// Logs how far a long job has come. A short one logs nothing.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  /// `job` begins each line, as in "Reading lobby".
  Progress(std::string job, std::int64_t steps) : job_(std::move(job)), steps_(steps) {}

  void step() {
    ++done_;
    if (Clock::now() < next_line_) return;
    next_line_ = Clock::now() + interval;
    log::info("{}: {}%", job_, 100 * done_ / std::max(done_, steps_));
  }

 private:
  static constexpr std::chrono::seconds interval{2};

  std::string job_;
  std::int64_t steps_, done_ = 0;
  Clock::time_point next_line_ = Clock::now() + interval;
};

}  // namespace rampart::server
