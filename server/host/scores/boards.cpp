#include "server/host/scores/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "protocol/types/strings.hpp"
#include "server/storage/scores/spans.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

std::string word_for(const BoardKey& key) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
  std::string word = lower_case(key.plugin + '.' + key.board);
  std::ranges::replace_if(
      word, [&](char letter) { return allowed.find(letter) == std::string_view::npos; }, '.');
  return word;
}

}  // namespace

UtcTime Boards::system_time() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

void Boards::declare(const BoardKey& key, BoardRules rules) {
  const std::set<Period> periods{rules.periods.begin(), rules.periods.end()};
  if (periods.empty() || periods.size() < rules.periods.size()) {
    throw std::invalid_argument(
        fmt::format("the board {} needs at least one period, and none twice", key.board));
  }
  const std::scoped_lock lock{mutex_};
  std::optional<BoardRules>& in_use = boards_[key].rules;
  if (in_use && in_use != rules) {
    throw std::logic_error(fmt::format(
        "the board {} is in use with other rules; declare it before add_game and its first use",
        key.board));
  }
  in_use = std::move(rules);
}

Boards::Board& Boards::use(const BoardKey& key) {
  Board& board = boards_[key];
  if (!board.rules) board.rules = BoardRules{};
  return board;
}

BoardRules Boards::rules_in_use(const BoardKey& key) {
  const std::scoped_lock lock{mutex_};
  return use(key).rules.value();
}

void Boards::change(const BoardKey& key, const ScoreChange& change) {
  const std::scoped_lock lock{mutex_};
  const Board& board = use(key);
  storage_.post("save a score of " + change.score.player_name,
                [write = BoardChange{key, board.rules.value(), change, now()}](Database& database) {
                  database.scores().change(write);
                });
  read_shown(key, board);
}

Boards::ListKey Boards::key_of(const Board& board, const BoardList& list) {
  const std::vector<Period>& periods = board.rules.value().periods;
  const Period period = list.period.value_or(periods.front());
  if (std::ranges::count(periods, period) == 0) {
    throw std::invalid_argument(fmt::format("the board {} is not declared with the period '{}'",
                                            list.board, period_name(period)));
  }
  if (list.previous && period == Period::all_time) {
    throw std::invalid_argument("a list of all time has no previous period");
  }
  return {period, list.previous};
}

ScoreList Boards::rows_of(const BoardKey& key, const Board& board, ListKey list) const {
  const auto [period, previous] = list;
  return {key, previous ? span_before(period, now()) : span_at(period, now()),
          board.rules.value().order};
}

ScoreList Boards::resolve(const std::string& plugin, const BoardList& list) {
  const BoardKey key{plugin, list.board};
  const std::scoped_lock lock{mutex_};
  const Board& board = use(key);
  return rows_of(key, board, key_of(board, list));
}

std::shared_ptr<const Leaderboard> Boards::leaderboard(const std::string& plugin,
                                                       const BoardList& list) {
  const BoardKey key{plugin, list.board};
  const std::scoped_lock lock{mutex_};
  Board& board = use(key);
  std::shared_ptr<Leaderboard>& shown = board.shown[key_of(board, list)];
  if (!shown) {
    shown = std::make_shared<Leaderboard>();
    read_shown(key, board);
  }
  return shown;
}

void Boards::forget_rules(const std::string& plugin) {
  const std::scoped_lock lock{mutex_};
  for (auto& [key, board] : boards_) {
    if (key.plugin == plugin) board = {};
  }
}

BoardRules Boards::rules_of(const BoardKey& key) const {
  const std::scoped_lock lock{mutex_};
  return boards_.at(key).rules.value_or(BoardRules{});
}

void Boards::add_stored(const BoardKey& key) {
  const std::scoped_lock lock{mutex_};
  boards_.try_emplace(key);
}

std::map<std::string, BoardKey> Boards::by_id() const {
  const std::scoped_lock lock{mutex_};
  std::map<std::string, BoardKey> keys;
  for (const auto& [key, board] : boards_) {
    std::string id = word_for(key);
    while (!keys.try_emplace(id, key).second) id += '+';
  }
  return keys;
}

void Boards::refresh(const BoardKey& key) {
  const std::scoped_lock lock{mutex_};
  read_shown(key, boards_.at(key));
}

void Boards::refresh_all() {
  const std::scoped_lock lock{mutex_};
  for (const auto& [key, board] : boards_) read_shown(key, board);
}

// It shows only what is on disk, and reads again until it has read every score.
void Boards::read_shown(const BoardKey& key, const Board& board) {
  struct ShownList {
    std::shared_ptr<Leaderboard> leaderboard;
    ScoreList rows;
    std::vector<Score> top;
  };
  struct Reading {
    std::vector<ShownList> lists;
    bool is_behind = false;
  };
  if (board.shown.empty()) return;
  const auto reading = std::make_shared<Reading>();
  for (const auto& [list, shown] : board.shown) {
    reading->lists.push_back({shown, rows_of(key, board, list)});
  }
  const auto read = [key, reading](Database& database) {
    reading->is_behind = database.scores().is_behind(key);
    for (ShownList& list : reading->lists) {
      list.top = database.scores().top(list.rows, Leaderboard::places);
    }
  };
  const auto show = [this, key, reading, &board](bool succeeded) {
    if (succeeded) {
      bool has_changed = false;
      for (ShownList& list : reading->lists) {
        const unsigned before = list.leaderboard->revision();
        list.leaderboard->replace(std::move(list.top));
        has_changed |= list.leaderboard->revision() != before;
      }
      if (has_changed && on_shown_change_) on_shown_change_();
    }
    if (!succeeded || reading->is_behind) {
      storage_.after_retry(&board, [this, key] { refresh(key); });
    }
  };
  storage_.post("read the scores of " + key.plugin, read, show);
}

}  // namespace rampart::server
