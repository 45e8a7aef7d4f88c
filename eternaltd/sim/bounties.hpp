#pragma once

#include "eternaltd/rules/match.hpp"

namespace etd::sim {

/// This is the gold that the Basic Tower on each cell should earn while it can still be spent.
using Bounties = Grid<double>;

/// Returns the last wave that a player plans for: the last normal one, or a few of sudden death.
int last_wave_in_view(const Match& match);

/// Returns whether the next wave is one of treasure that pays much of the gold that is left.
bool is_next_wave_rich(const Match& match);

/// Plays the next wave on a copy, whose tallies then count that wave alone.
Match rehearse_next_wave(Match match);

/// It goes by the towers' kills so far. If the next wave is rich, it takes all the gold that is
/// left to go where that of a rehearsal goes.
Bounties expected_bounties(const Match& match);

}  // namespace etd::sim
