#include "server/host/scores/ranking.hpp"

#include <fmt/core.h>

#include "server/base/blame.hpp"
#include "server/storage/scores/spans.hpp"

namespace rampart::server {

Ranking::Ranking(const Messages& say, Host& host, const Minigame& game, std::vector<Period> periods)
    : say_(say),
      host_(host),
      command_(game.command.name),
      board_(game.board),
      game_(game.name),
      show_score_(game.show_score),
      periods_(std::move(periods)),
      main_list_(host.leaderboard(board_)) {
  // A list is empty until it has been read, so each is asked for before its first reader comes.
  for (const Period period : periods_) host.leaderboard(BoardList{board_, period});
}

std::vector<Text> ShownScores::lines(const Messages& say, int places) const {
  std::vector<Score> top = list->top();
  top.resize(std::min<std::size_t>(top.size(), places));
  return score_lines(say, top, show_score);
}

std::vector<Text> Ranking::lines(int places) const {
  return ShownScores{{}, main_list_, show_score_}.lines(say_, places);
}

ShownScores Ranking::shown(Period period) const {
  return {scores_heading(say_, game_, period), host_.leaderboard(BoardList{board_, period}),
          show_score_};
}

void Ranking::tell(Sender& reader, Period period) const {
  const BoardList list{board_, period};
  const std::vector<Score> top = host_.leaderboard(list)->top();
  reader.send_message(scores_heading(say_, game_, period));
  for (const Text& line : score_lines(say_, top, show_score_)) reader.send_message(line);
  if (periods_.size() > 1) reader.send_message(links_beside(period));

  auto* player = dynamic_cast<Player*>(&reader);
  if (player == nullptr || top.empty()) return;
  auto tell_rank = [&say = say_, show = show_score_](Player& asker, std::optional<Rank> rank) {
    if (!rank) return asker.send_message(say("scores.rank_failed"));
    if (rank->place == 0) return asker.send_message(say("scores.unranked"));
    asker.send_message(say("scores.rank", {{"place", rank->place},
                                           {"players", rank->players},
                                           {"score", call_with_blame(show, rank->value)}}));
  };
  host_.rank_of(list, player->profile().id, {*player, std::move(tell_rank)});
}

void Ranking::tell(Sender& reader, const std::string& period) const {
  if (const auto found = find_period(periods_, period)) return tell(reader, *found);
  reader.send_message(unknown_period(say_, periods_, period));
}

Text Ranking::links_beside(Period period) const {
  Text links;
  for (const Period other : periods_) {
    if (other == period) continue;
    links += say_("scores.link", {{"period", period_text(say_, other)}})
                 .runs_command(fmt::format("/{} top {}", command_, period_name(other)));
  }
  return say_("scores.links", {{"links", links}});
}

void add_top_forms(Command& command, const std::shared_ptr<const Ranking>& ranking) {
  const std::vector<Period>& periods = ranking->periods();
  command.form("top")(
      [ranking, main = periods.front()](Sender& reader) { ranking->tell(reader, main); });
  if (periods.size() == 1) return;
  command.form("top", arg::Word{"period", period_names(periods)})(
      [ranking](Sender& reader, const std::string& period) { ranking->tell(reader, period); });
}

}  // namespace rampart::server
