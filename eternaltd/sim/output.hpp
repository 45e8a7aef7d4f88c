#pragma once

#include <span>
#include <string>

#include "eternaltd/sim/play.hpp"
#include "eternaltd/sim/strategies.hpp"

namespace etd::sim {

struct Run {
  StrategyInfo strategy;
  Report report;
};

/// For each run, how it ended and then a line for each wave.
std::string as_table(std::span<const Run> runs);

/// The tables' columns, with the strategy in front.
std::string as_csv(std::span<const Run> runs);

/// CSV of every move. `wave` is the wave that the move came before, or during.
std::string as_build_order(const Report& report);

}  // namespace etd::sim
