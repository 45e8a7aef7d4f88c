#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>

#include "plugins/api/stored.hpp"
#include "server/storage/backend.hpp"

namespace rampart::server {

struct MergeCounts {
  /// `kept` counts those of which the target keeps its own.
  struct Count {
    std::int64_t copied = 0, kept = 0;
  };
  Count players, scores, records, values;
};

/// Adds what `source` holds at one instant to `target`, which servers may be using. Where both have
/// the same thing, this stays:
///   a player  the one that was saved later, whole, or the target's while they are online
///   a score   the better one
///   the rest  the target's
/// It warns of each player and entry of a list that differs and is not copied.
/// It may be cut short and run again. The mirrored lists in `left_out` are not copied.
MergeCounts merge_data(Backend& source, Backend& target,
                       const std::set<std::string>& left_out = {});

/// Adds the entries whose keys a mirrored list lacks, and those for which `prevails(entry, old)`.
MergeCounts::Count merge_list(
    Backend& target, const std::string& list, const StoredValues& entries,
    const std::function<bool(const std::string&, const std::string&)>& prevails);

}  // namespace rampart::server
