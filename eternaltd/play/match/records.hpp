#pragma once

#include "eternaltd/play/match/boards.hpp"
#include "eternaltd/play/saves/recording.hpp"

namespace etd {

/// The scores that the builders of one match have earned, until they are stored. They are part of
/// its save, so a crash neither loses one nor makes one up.
class PendingScores {
 public:
  /// Make it before anything is performed on the match. It begins a new match's history. A match
  /// whose list has closed gets what it had earned there, and sets no further record.
  PendingScores(const LevelContext& context, Save& state);

  /// Call it as a wave is cleared. It gives the score to the builders who defended the wave.
  void credit();
  /// Stores the pending scores and their replays, if the match may set a record.
  void submit();

 private:
  /// It is empty if no list takes the match's scores.
  std::optional<ScoreList> list() const;
  /// Returns those who may score, and are owed at least `score`.
  std::vector<Member> scorers(int score) const;
  void store(const ScoreList& list, const std::vector<Member>& players, int score) const;

  const LevelContext& context_;
  Save& state_;
};

/// Adds a button to the line of a record, which runs the command that plays its replay.
rampart::Text with_watch_button(const rampart::Messages& words, rampart::Text line,
                                std::string command);

/// Tells `reader` the level's high score, once the database has answered.
void tell_high_score(const LevelContext& context, rampart::Sender& reader,
                     Difficulty difficulty = Difficulty::normal);
/// Tells it for the match's difficulty, and says so if the match's list has closed.
void tell_high_score(const LevelContext& context, rampart::Sender& reader, const Save& save);
/// Tells it at once from the hub's leaderboard, which lacks a score that is still being written.
void tell_shown_high_score(const LevelContext& context, rampart::Sender& reader);
/// Tells `reader` the ten best of each of the level's lists, and their own place, once the database
/// has answered.
void tell_top_scores(const LevelContext& context, rampart::Sender& reader,
                     Difficulty difficulty = Difficulty::normal);

}  // namespace etd
