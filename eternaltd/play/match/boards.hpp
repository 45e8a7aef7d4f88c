#pragma once

#include "eternaltd/play/match/level_context.hpp"
#include "eternaltd/play/storage/replay_store.hpp"
#include "eternaltd/rules/difficulty.hpp"

namespace etd {

/// Whom a list ranks. Only the releases before teams put co-op scores on a list of players.
enum class Entrants : std::uint8_t { solo, teams, coop_players };

/// One of a level's lists of scores.
struct ScoreList {
  std::string board;
  Entrants entrants = Entrants::solo;
  int edition = 1;
  /// The level file's record, where that belongs on this list.
  content::HighScore level_record;
  /// It is the list of the board's last period, such as yesterday's.
  bool is_previous = false;

  rampart::BoardList source() const { return {.board = board, .previous = is_previous}; }
};

ScoreList list_of(const content::LevelFile& level, Entrants entrants, Difficulty difficulty,
                  int edition);
/// Returns the list that a new match scores on.
ScoreList current_list(const LevelContext& context, Entrants entrants = Entrants::solo,
                       Difficulty difficulty = Difficulty::normal);
/// Returns the list that has the level's records. It is empty once its own board has dropped them.
std::optional<ScoreList> record_list(const LevelContext& context, Entrants entrants,
                                     Difficulty difficulty);
/// Returns the lists that take no more scores, the oldest first.
std::vector<ScoreList> closed_lists(const content::LevelFile& level, Difficulty difficulty);

/// Returns the score of a match that has just cleared a wave.
int score_of(const LevelContext& context, const Match& match);
/// Returns the last wave that was cleared for a score.
int wave_of_score(const LevelContext& context, std::int64_t score);
/// Names a score of one of the level's lists to the store of replays.
EntryScore entry_score(const LevelContext& context, const ScoreList& list, rampart::Uuid entry,
                       std::int64_t value);

/// The level file's record takes its place among the scores, ahead of those that equal it.
std::vector<rampart::Score> with_level_record(std::vector<rampart::Score> scores,
                                              const content::HighScore& level_record);

/// Returns the level's name, and the difficulty unless that is normal.
rampart::Text title_of(const LevelContext& context, Difficulty difficulty);
/// Returns the command that shows the level's lists.
std::string top_command(const LevelContext& context, Difficulty difficulty);

}  // namespace etd
