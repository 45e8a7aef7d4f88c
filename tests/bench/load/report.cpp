#include "tests/bench/load/report.hpp"

#include <algorithm>

namespace bench {

void Report::demand(std::string_view name, double seen, double needed) {
  Demand& known = workload.try_emplace(name, Demand{seen, needed}).first->second;
  known.least_seen = std::min(known.least_seen, seen);
}

void Pulse::restart(Clock::time_point now) {
  start_ = now;
  offsets_.clear();
  earliest_ = Milliseconds::max();
  late_beats_ = 0;
}

Milliseconds Pulse::offset_of(std::size_t beat, Clock::time_point arrival) const {
  return arrival - start_ - static_cast<int>(beat) * ticks_per_beat_ * tick_length;
}

void Pulse::beat(Clock::time_point arrival) {
  const Milliseconds offset = offsets_.emplace_back(offset_of(offsets_.size(), arrival));
  earliest_ = std::min(earliest_, offset);
  if (offset - earliest_ >= too_late) ++late_beats_;
}

int Pulse::ticks() const {
  return std::max(0, static_cast<int>(offsets_.size()) - 1) * ticks_per_beat_;
}

void Pulse::add_to(Report& report) const {
  ++report.games;
  const Milliseconds on_time = offsets_.empty() ? Milliseconds{} : earliest_;
  for (const Milliseconds offset : offsets_) report.lateness.push_back(offset - on_time);
  // A beat that has not come is at least as late as the end of the measurement makes it.
  const auto overdue = [&](std::size_t beat) { return offset_of(beat, report.end) - on_time; };
  for (std::size_t beat = offsets_.size(); overdue(beat) >= too_late; ++beat) {
    report.lateness.push_back(overdue(beat));
  }
  // One tick that is late just then is not a lost pace.
  constexpr auto behind = 4 * tick_length;
  if (overdue(offsets_.size()) >= behind) ++report.slow_games;
}

}  // namespace bench
