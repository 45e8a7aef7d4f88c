#pragma once

#include "eternaltd/play/saves/save.hpp"
#include "plugins/api/host.hpp"

// The replay of a match is stored before its score, and the replays that the entry does not need
// are removed afterwards. So a record has its replay wherever the server stops. Any thread may call
// these functions.
namespace etd {

/// A score of one line of a list: of a player, or of a team.
struct EntryScore {
  /// The list's replays are stored under this name.
  std::string list;
  rampart::Uuid entry;
  std::int64_t value = 0;
  /// This is that of the level as it is now.
  std::uint64_t fingerprint = 0;
};

/// Stores the replay, if the match has one, and calls `submit`, which must give the score to
/// `list`.
void store_with_replay(rampart::Host& host, const rampart::BoardList& list, const EntryScore& score,
                       const std::optional<Replay>& replay, const std::function<void()>& submit);

/// Reads what is stored of an entry's replays, for `replay_in`.
void read_replays(rampart::Host& host, const EntryScore& score,
                  rampart::Answer<rampart::StoredValues> then);
/// Returns the replay of that score with its pages attached, if there is one. Throws
/// UnreadableSave.
std::optional<Replay> replay_in(const rampart::StoredValues& values, const EntryScore& score);

}  // namespace etd
