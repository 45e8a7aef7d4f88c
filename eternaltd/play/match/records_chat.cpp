// These are the functions of records.hpp that show a level's lists in chat.
#include <fmt/core.h>

#include <array>

#include "eternaltd/play/match/records.hpp"
#include "eternaltd/play/match/standings.hpp"
#include "eternaltd/play/view/wording.hpp"

namespace etd {
namespace {

using rampart::Score;
using rampart::Text;
using Scores = std::vector<Score>;

/// Both are indexed by Entrants.
constexpr std::array open_headings{"top.solo", "top.coop"};
constexpr std::array closed_headings{"top.earlier_solo", "top.earlier_teams", "top.before_teams"};

Text record_of(const LevelContext& context, Difficulty difficulty, const Scores& stored) {
  const rampart::Messages& words = context.host.messages();
  const Scores scores =
      with_level_record(stored, current_list(context, Entrants::solo, difficulty).level_record);
  const Score best = scores.empty() ? Score{} : scores.front();
  return words(scores.empty() ? "record.none" : "record.held",
               {{"level", title_of(context, difficulty)},
                {"wave", best.value},
                {"player", best.player_name}})
      .runs_command(top_command(context, difficulty))
      .shows_on_hover(words("top.hover"));
}

/// Writes one answer to `/etd top`.
struct TopWriter {
  void write(const std::vector<Standings>& lists) const {
    for (const Standings& standings : lists) write(standings);
    if (has_buttons) reply(difficulty_buttons());
  }

  void write(const Standings& it) const {
    const bool is_open =
        it.list.board == current_list(context, it.list.entrants, difficulty).board &&
        it.list.entrants != Entrants::coop_players;
    if (!is_open && it.top.empty()) return;
    const std::size_t entrants = slot_of(it.list.entrants);
    reply(words(is_open ? open_headings[entrants] : closed_headings[entrants],
                {{"level", title_of(context, difficulty)}, {"edition", it.list.edition}}));
    if (it.top.empty()) reply(words("top.none"));
    const auto with_button = [&](Text line, rampart::Uuid entry) {
      if (!is_open || !has_buttons || entry == rampart::Uuid{}) return line;
      return with_watch_button(words, std::move(line), watch_command(it.list, entry));
    };
    for (int rank = 0; const Score& score : it.top) {
      reply(with_button(
          words("top.entry",
                {{"rank", ++rank}, {"player", score.player_name}, {"wave", score.value}}),
          score.player));
    }
    if (it.own.place == 0) return;
    const Text own =
        words(it.list.entrants == Entrants::teams ? "top.own_team" : "top.own",
              {{"rank", it.own.place}, {"entries", it.own.players}, {"wave", it.own.value}});
    reply(it.own.place > std::ssize(it.top) ? with_button(own, it.own_entry) : own);
  }

  std::string watch_command(const ScoreList& list, rampart::Uuid entry) const {
    return fmt::format("/etd replay {} {} {} {}", context.level.id, key_of(difficulty),
                       list.entrants == Entrants::teams ? "coop" : "solo", entry.to_string());
  }

  Text difficulty_buttons() const {
    Text buttons;
    for (const Difficulty other : difficulties) {
      if (other == difficulty) continue;
      buttons += words("top.difficulty_button", {{"difficulty", difficulty_name(words, other)}})
                     .runs_command(top_command(context, other));
    }
    return words("top.other_lists", {{"buttons", buttons}});
  }

  const LevelContext& context;
  const rampart::Messages& words;
  Difficulty difficulty;
  rampart::Reply reply;
  bool has_buttons;
};

}  // namespace

Text with_watch_button(const rampart::Messages& words, Text line, std::string command) {
  const Text button =
      words("top.watch").runs_command(std::move(command)).shows_on_hover(words("top.watch_hover"));
  return words("top.watchable", {{"entry", std::move(line)}, {"watch", button}});
}

void tell_high_score(const LevelContext& context, rampart::Sender& reader, Difficulty difficulty) {
  if (context.own_board) return context.own_board->tell_best(reader);
  auto tell = [&context, difficulty, reply = reader.reply_later()](const Scores& stored) {
    reply(record_of(context, difficulty, stored));
  };
  context.host.top_scores(current_list(context, Entrants::solo, difficulty).board, 1,
                          std::move(tell));
}

void tell_shown_high_score(const LevelContext& context, rampart::Sender& reader) {
  const Scores shown = context.host.leaderboard(current_list(context).board)->top();
  reader.send_message(record_of(context, Difficulty::normal, shown));
}

void tell_top_scores(const LevelContext& context, rampart::Sender& reader, Difficulty difficulty) {
  if (context.own_board) return context.own_board->tell_top(reader);
  // The closed lists come first, so that the open ones are lowest in the chat.
  std::vector<ScoreList> lists = closed_lists(context.level, difficulty);
  lists.push_back(current_list(context, Entrants::solo, difficulty));
  lists.push_back(current_list(context, Entrants::teams, difficulty));

  const auto* player = dynamic_cast<const rampart::Player*>(&reader);
  const TopWriter writer{context, context.host.messages(), difficulty, reader.reply_later(),
                         player != nullptr};
  read_standings(context.host, lists,
                 player != nullptr ? std::optional{player->profile().id} : std::nullopt,
                 [writer](const std::optional<std::vector<Standings>>& all) {
                   all ? writer.write(*all) : writer.reply(writer.words("top.unavailable"));
                 });
}

}  // namespace etd
