#include <algorithm>

#include "tests/bench/load/report.hpp"
#include "tests/unit/support/catch.hpp"

namespace {

using namespace bench;
using namespace std::chrono_literals;

/// The report after 3 s on a game that should send something every 150 ms.
Report report_on(const std::vector<int>& arrivals_ms) {
  const Clock::time_point start{};
  Pulse pulse{3};
  pulse.restart(start);
  for (const int arrival : arrivals_ms) pulse.beat(start + arrival * 1ms);
  Report report{.end = start + 3s};
  pulse.add_to(report);
  return report;
}

std::vector<int> every(int period_ms, int first_ms, int end_ms = 3000) {
  std::vector<int> arrivals;
  for (int time = first_ms; time < end_ms; time += period_ms) arrivals.push_back(time);
  return arrivals;
}

auto late_in(const Report& report) {
  return std::ranges::count_if(report.lateness, [](auto each) { return each >= too_late; });
}

TEST_CASE("a game at 20 ticks a second is on time, whatever its phase") {
  const Report report = report_on(every(150, GENERATE(0, 70, 149)));
  CHECK(report.lateness.size() == 20);
  CHECK(std::ranges::max(report.lateness) < 1ms);
  CHECK(report.slow_games == 0);
}

TEST_CASE("a late beat is late by its distance from the schedule, even if it is the first") {
  auto arrivals = every(150, 20);
  const std::size_t delayed = GENERATE(0, 7);
  arrivals[delayed] += 80;
  const Report report = report_on(arrivals);
  CHECK(report.lateness[delayed] == 80ms);
  CHECK(late_in(report) == 1);
  CHECK(report.slow_games == 0);
}

TEST_CASE("a game at 18 ticks a second is slow, though its beats are evenly spaced") {
  const Report report = report_on(every(167, 0));
  CHECK(report.slow_games == 1);
  CHECK(late_in(report) > 15);
}

TEST_CASE("beats that never come are late") {
  CHECK(late_in(report_on(every(150, 0, 1500))) == 10);
  CHECK(late_in(report_on({})) == 20);
  CHECK(report_on({}).slow_games == 1);
}

TEST_CASE("the workload is judged by the game that saw least") {
  Report report;
  for (const double enemies : {62, 59, 61}) report.demand("enemies", enemies, 60);
  CHECK(report.workload.at("enemies").least_seen == 59);
}

}  // namespace
