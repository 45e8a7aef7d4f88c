#include "eternaltd/play/match/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "eternaltd/play/view/wording.hpp"

namespace etd {
namespace {

using rampart::Score;

/// It is indexed by Entrants.
constexpr std::array entrants_suffixes{"", "/teams", "/coop"};

}  // namespace

// A level's id has no slash, so these names cannot clash.
ScoreList list_of(const content::LevelFile& level, Entrants entrants, Difficulty difficulty,
                  int edition) {
  std::string board = level.id;
  if (edition > 1) board += fmt::format("/{}", edition);
  if (difficulty != Difficulty::normal) board += fmt::format("/{}", key_of(difficulty));
  board += entrants_suffixes[slot_of(entrants)];
  return {board, entrants, edition, board == level.id ? level.high_score : content::HighScore{}};
}

ScoreList current_list(const LevelContext& context, Entrants entrants, Difficulty difficulty) {
  return list_of(context.level, entrants, difficulty, context.level.edition);
}

std::optional<ScoreList> record_list(const LevelContext& context, Entrants entrants,
                                     Difficulty difficulty) {
  if (!context.own_board) return current_list(context, entrants, difficulty);
  const std::optional<rampart::BoardList> list = context.own_board->list();
  if (!list) return std::nullopt;
  return ScoreList{.board = list->board, .is_previous = list->previous};
}

std::vector<ScoreList> closed_lists(const content::LevelFile& level, Difficulty difficulty) {
  std::vector<ScoreList> lists;
  if (difficulty == Difficulty::normal) {
    lists.push_back(list_of(level, Entrants::coop_players, difficulty, 1));
  }
  for (int edition = 1; edition < level.edition; ++edition) {
    lists.push_back(list_of(level, Entrants::solo, difficulty, edition));
    lists.push_back(list_of(level, Entrants::teams, difficulty, edition));
  }
  return lists;
}

int score_of(const LevelContext& context, const Match& match) {
  if (!context.own_board) return match.cleared_wave;
  return match.cleared_wave * context.own_board->points_per_wave + match.lives;
}

int wave_of_score(const LevelContext& context, std::int64_t score) {
  return static_cast<int>(context.own_board ? score / context.own_board->points_per_wave : score);
}

EntryScore entry_score(const LevelContext& context, const ScoreList& list, rampart::Uuid entry,
                       std::int64_t value) {
  return {context.own_board ? context.own_board->replays : list.board, entry, value,
          context.fingerprint};
}

std::vector<Score> with_level_record(std::vector<Score> scores,
                                     const content::HighScore& level_record) {
  const auto is_theirs = [&](const Score& score) {
    return score.player_name == level_record.player;
  };
  const auto beats_it = [&](const Score& score) { return score.value > level_record.wave; };
  const auto place = std::ranges::find_if_not(scores, beats_it);
  if (level_record.wave == 0 || std::any_of(scores.begin(), place, is_theirs)) return scores;
  const auto inserted =
      scores.insert(place, {.player_name = level_record.player, .value = level_record.wave});
  scores.erase(std::remove_if(inserted + 1, scores.end(), is_theirs), scores.end());
  return scores;
}

rampart::Text title_of(const LevelContext& context, Difficulty difficulty) {
  if (difficulty == Difficulty::normal) return context.level.name;
  const rampart::Messages& words = context.host.messages();
  return words("top.level",
               {{"level", context.level.name}, {"difficulty", difficulty_name(words, difficulty)}});
}

std::string top_command(const LevelContext& context, Difficulty difficulty) {
  if (context.own_board) return context.own_board->top_command;
  std::string command = "/etd top " + context.level.id;
  if (difficulty == Difficulty::normal) return command;
  return fmt::format("{} {}", command, key_of(difficulty));
}

}  // namespace etd
