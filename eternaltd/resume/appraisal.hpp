#pragma once

#include "eternaltd/match/catalog.hpp"
#include "eternaltd/saves/save.hpp"

namespace etd {

/// A save, held against the levels as they are now.
struct Appraisal {
  MatchId id;
  /// Restored on the venue's level.
  Save save;
  /// Null if it cannot be played.
  const Venue* venue = nullptr;
  /// What it is, or why it cannot be played.
  rampart::Text description;
};

/// Empty if the match has ended. Logs a save that cannot be read.
std::optional<Appraisal> appraise(const Catalog& catalog, const Archive::Entry& entry);

}  // namespace etd
