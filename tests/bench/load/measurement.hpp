#pragma once

#include <ctime>

#include "tests/bench/load/crowd.hpp"
#include "tests/bench/load/report.hpp"

namespace bench {

/// Watches a crowd from its construction on, and judges whether the load holds.
class Measurement {
 public:
  explicit Measurement(Crowd& crowd);

  void note_lag(Clock::duration lag) { lags_.emplace_back(lag); }
  Seconds elapsed() const { return Clock::now() - start_; }
  /// Whether more ticks are late already than a measurement of that length allows.
  bool has_failed(Seconds length) const;
  /// The members of a JSON object.
  std::string verdict();

 private:
  Report gather() const;

  Crowd& crowd_;
  Clock::time_point start_ = Clock::now();
  std::clock_t cpu_before_ = std::clock();
  std::size_t losses_before_;
  /// How late the generator began each of its own slots.
  std::vector<Milliseconds> lags_;
};

}  // namespace bench
