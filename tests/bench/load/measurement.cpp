#include "tests/bench/load/measurement.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bench {
namespace {

/// Past either, the lateness may be the generator's own.
constexpr double most_generator_load = 0.9;
constexpr Milliseconds most_generator_lag = too_late / 2;

float percentile(std::vector<Milliseconds>& values, double share) {
  if (values.empty()) return 0;
  const auto rank = static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, values.begin() + rank);
  return values[rank].count();
}

std::string object_of(const auto& entries, const auto& value_of) {
  std::string members;
  for (const auto& [name, entry] : entries) {
    members += fmt::format(R"({}"{}": {})", members.empty() ? "" : ", ", name, value_of(entry));
  }
  return fmt::format("{{{}}}", members);
}

}  // namespace

Measurement::Measurement(Crowd& crowd) : crowd_(crowd), losses_before_(crowd.losses().size()) {
  for (const auto& client : crowd.clients()) {
    client->link().take_bytes_received();
    client->role().begin_measuring(start_);
  }
}

bool Measurement::has_failed(Seconds length) const {
  std::size_t late = 0;
  for (const auto& client : crowd_.clients()) late += client->role().late_ticks();
  const double most_ticks = length / tick_length * static_cast<double>(crowd_.clients().size());
  return static_cast<double>(late) > (1 - punctual_share) * most_ticks;
}

Report Measurement::gather() const {
  Report report{.end = Clock::now()};
  for (const auto& client : crowd_.clients()) {
    const std::size_t games_before = report.games;
    client->role().add_to(report);
    if (report.games > games_before) report.bytes += client->link().take_bytes_received();
  }
  return report;
}

std::string Measurement::verdict() {
  const double seconds = elapsed().count();
  const double load = static_cast<double>(std::clock() - cpu_before_) / CLOCKS_PER_SEC / seconds;
  Report report = gather();
  const float lateness = percentile(report.lateness, punctual_share);
  const float lag = percentile(lags_, punctual_share);
  const std::size_t dropped = crowd_.losses().size() - losses_before_;
  const bool is_full = std::ranges::all_of(report.workload, [](const auto& entry) {
    return entry.second.least_seen >= entry.second.needed;
  });
  const bool holds = report.games > 0 && is_full && dropped == 0 && report.slow_games == 0 &&
                     lateness < too_late.count();
  const auto per_second = [&](std::size_t total) {
    const auto games = static_cast<double>(std::max<std::size_t>(report.games, 1));
    return fmt::format("{:.2f}", static_cast<double>(total) / games / seconds);
  };
  const auto least_and_needed = [](Report::Demand demand) {
    return fmt::format("[{:.3g}, {}]", demand.least_seen, demand.needed);
  };
  return fmt::format(
      R"("holds": {}, "measured_seconds": {:.2f}, "games": {}, "slow_games": {}, "dropped": {}, )"
      R"("p50_ms": {:.2f}, "p99_ms": {:.2f}, "worst_ms": {:.2f}, "bytes_per_second": {}, )"
      R"("packets_per_second": {}, "workload_is_full": {}, "workload": {}, )"
      R"("generator_load": {:.3f}, "generator_lag_ms": {:.2f}, "generator_is_bottleneck": {})",
      holds, seconds, report.games, report.slow_games, dropped, percentile(report.lateness, 0.5),
      lateness, percentile(report.lateness, 1), per_second(report.bytes),
      object_of(report.packets, per_second), is_full, object_of(report.workload, least_and_needed),
      load, lag, load > most_generator_load || lag > most_generator_lag.count());
}

}  // namespace bench
