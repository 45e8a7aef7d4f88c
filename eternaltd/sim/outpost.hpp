#pragma once

#include "eternaltd/sim/play.hpp"

namespace etd::sim {

/// An outpost is a Basic Tower near a start, with Gold Mines all round it, which kills frail
/// enemies before any other tower can. This plans one for the starts that have none, as far as the
/// gold goes, and rehearses the next wave with it. It is empty unless that adds half of its price
/// to the bounties.
Purchase best_outpost(const Match& match, bool with_beam);

}  // namespace etd::sim
