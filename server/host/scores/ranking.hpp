#pragma once

#include <memory>
#include <vector>

#include "plugins/api/host.hpp"
#include "server/host/scores/score_words.hpp"

namespace rampart::server {

/// One list of scores, and the words for it.
struct ShownScores {
  Text heading;
  std::shared_ptr<const Leaderboard> list;
  ShowScore show_score;

  std::vector<Text> lines(const Messages& say, int places) const;
};

/// A game's board, as players read it. Use it only while the game's plugin is active.
struct Ranking {
  Ranking(const Messages& say, Host& host, const Minigame& game, std::vector<Period> periods);

  /// These are of the main period.
  std::vector<Text> lines(int places) const;
  /// The period must be one of its own.
  ShownScores shown(Period period) const;

  const std::vector<Period>& periods() const { return periods_; }
  /// Answers `top`: the best scores, a link to each other period, and a player's own rank.
  void tell(Sender& reader, Period period) const;
  void tell(Sender& reader, const std::string& period) const;

 private:
  Text links_beside(Period period) const;

  const Messages& say_;
  Host& host_;
  std::string command_, board_;
  Text game_;
  ShowScore show_score_;
  std::vector<Period> periods_;
  std::shared_ptr<const Leaderboard> main_list_;
};

/// Gives a game's command its `top`.
void add_top_forms(Command& command, const std::shared_ptr<const Ranking>& ranking);

}  // namespace rampart::server
