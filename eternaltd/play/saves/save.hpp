#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "eternaltd/play/saves/history.hpp"
#include "protocol/types/uuid.hpp"

namespace etd {

/// Raise it with any change to what is written, and keep reading the versions before.
inline constexpr int save_version = 4;

/// A co-op member who leaves or falls silent gets a copy of the match, which no partner's play
/// changes. They keep it until they have defended a wave again.
enum class OwnCopy : std::uint8_t {
  none,
  /// They have not been back since.
  away,
  /// They came back to a match that had moved on.
  returned,
};

struct Member {
  rampart::Uuid id;
  std::string name;
  /// This is a score that the member has earned and that is not stored yet, or 0.
  int owed_score = 0;
  OwnCopy copy = OwnCopy::none;
  /// The match's `progress` when the copy was made.
  std::uint64_t copied_at = 0;
  /// It is false in a partner's copy, which would be a second try for them.
  bool may_score = true;
  /// The host has put them out. They keep their own copy.
  bool is_removed = false;

  bool operator==(const Member&) const = default;
};

/// Lists them in their order: "Alice, Bob".
std::string names_of(const std::vector<Member>& members, std::string_view separator = ", ");

/// All that it takes to go on with a match.
struct Save {
  /// The level's id.
  std::string level;
  /// It is indexed by Seat.
  std::vector<Member> members;
  /// The players may have seen more of the wave under way than `match` holds.
  bool foreseen = false;
  /// The match was left while paused.
  bool paused = false;
  /// It began as a member's own copy of another match.
  bool is_rewound = false;
  Match match;
  /// This is the edition of the level's waves that the match began under.
  int edition = 1;
  /// It began as co-op in a release in which co-op neither scaled the waves nor ranked teams.
  bool predates_teams = false;
  /// It is empty if the match can have no replay.
  std::optional<History> history;

  bool operator==(const Save&) const = default;
};

/// What a list of saves shows of one, so that listing need not read the match itself.
struct SaveSummary {
  std::string level;
  std::vector<Member> members;
  int wave = 0, lives = 0;
  std::uint64_t progress = 0;
  bool has_ended = false, ranked = false;
  /// The time is in microseconds since 1970. It orders a player's saves.
  std::int64_t saved_at = 0;
  Difficulty difficulty = Difficulty::normal;
};

SaveSummary summarize(const Save& save, std::int64_t saved_at);

/// All that it takes to watch a match again, up to a moment.
struct Replay {
  History history;
  Difficulty difficulty = Difficulty::normal;
  /// It is indexed by Seat.
  std::vector<Member> members;
  /// This is the score that it shows, as its board has that.
  int score = 0;
  /// These are the match's `now` and `progress` at that moment.
  Ticks ends_at;
  std::uint64_t progress = 0;
};

/// Returns the replay of the match so far, if it has a history.
std::optional<Replay> replay_of(const Save& save, int score);

struct UnreadableSave : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// It is thrown for a save whose version is above `save_version`.
struct NewerSave : UnreadableSave {
  using UnreadableSave::UnreadableSave;
};

/// The text holds the match's state, and nothing of the level or the balance. Like that of a
/// replay, it leaves out the history's full pages.
std::string encode(const Save& save);
std::string encode_move(const Move& move);
std::string encode_summary(const SaveSummary& summary);
std::string encode_replay(const Replay& replay);

// These throw UnreadableSave.

/// The match has no level yet: see `restore`.
Save decode(std::string_view text);
Move decode_move(std::string_view text);
SaveSummary decode_summary(std::string_view text);
Replay decode_replay(std::string_view text);

}  // namespace etd
