#pragma once

#include "eternaltd/arena/site.hpp"

namespace etd::arena {

/// A gate, and a road to the rim, for each run of starts or of ends along the layout's edge.
void draw_gates(Site& site);

/// Off the north-west corner, where no road runs.
void draw_windmill(Site& site);

}  // namespace etd::arena
