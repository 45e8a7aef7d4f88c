#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plugins/api/leaderboard.hpp"
#include "server/storage/backend.hpp"

namespace rampart::server {

struct BoardKey {
  std::string plugin, board;

  auto operator<=>(const BoardKey&) const = default;
};

/// One board's scores of one span. They are stored alike for both orders.
struct ScoreList {
  BoardKey key;
  std::string span;
  ScoreOrder order = ScoreOrder::highest_first;
};

/// One list's rows in the tables `scores` and `score_ranges`. Of two equal scores the one that was
/// put earlier ranks first. Hidden players have no place.
class ScoreRows {
 public:
  ScoreRows(Backend& backend, ScoreList list) : backend_(backend), list_(std::move(list)) {}

  /// It finds a hidden player's score too.
  std::optional<std::int64_t> score_of(Uuid player) const;
  /// A negative `count` sets no limit.
  std::vector<Score> top(int count) const;
  Rank rank_of(Uuid player) const;
  std::int64_t size() const;

  void put(const Score& score) const;
  void remove(Uuid player) const;
  void clear() const;

 private:
  /// The rows are indexed in this order.
  struct Position {
    std::int64_t score, sequence;
  };

  /// The list is bound to `?1` to `?3`, and `more` to the parameters after those.
  Sql::Rows query(std::string_view statement, const auto&... more) const;
  void change(std::string_view statement, const auto&... more) const;
  std::int64_t number(std::string_view statement, const auto&... more) const;
  std::vector<Score> top_by_score(std::int64_t wanted) const;
  std::int64_t count_before(Position end) const;
  std::int64_t count_between(Position first, Position end) const;

  Backend& backend_;
  ScoreList list_;
};

}  // namespace rampart::server
