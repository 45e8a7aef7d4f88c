#pragma once

#include "eternaltd/versus/computer/computer.hpp"

namespace etd::versus {

/// What came of several contests between two styles, as the first of them saw it.
struct Series {
  int wins = 0, losses = 0, draws = 0;
  /// There is one for each contest, the shortest first.
  std::vector<Ticks> lengths;
  /// The most enemies that one field had at once, and in a whole contest.
  std::size_t most_living = 0, most_spawned = 0;
};

/// Plays the seeds from 1 to `contests`. The styles change sides after each, and partners
/// have the same one.
Series play_series(const std::shared_ptr<const Terms>& terms, const Style& first,
                   const Style& second, int contests, int players_per_side = 1);

}  // namespace etd::versus
