#pragma once

#include <vector>

#include "eternaltd/daily/modifiers.hpp"
#include "eternaltd/sim/play.hpp"

namespace etd::daily {

/// Each report has the moves before its wave.
using BuildOrder = std::vector<sim::WaveReport>;

/// Has the simulator's greedy builder play `level` within the modifiers. Each wave gets a share
/// of the most health that the towers of that moment stop, so that no wave is a wall and none a
/// rest. Returns what was built, which need not have won.
BuildOrder tune(Level& level, const Modifiers& modifiers, std::uint64_t seed, int attempt);

}  // namespace etd::daily
