#include "server/storage/scores/score_rows.hpp"

#include <limits>

namespace rampart::server {
namespace {

constexpr std::int64_t least_number = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t greatest_number = std::numeric_limits<std::int64_t>::max();

std::string in_list() {
  return " WHERE (plugin, board, span) = (?1, ?2, ?3)";
}

// PostgreSQL takes a list of which it has no statistics yet for tiny, and would read all of it
// through an index of ranks. Appending nothing leaves it only the index of players.
std::string of_player(const Backend& backend) {
  if (!backend.is_shared()) return in_list() + " AND uuid = ?4";
  return " WHERE (plugin || '', board, span, uuid) = (?1, ?2, ?3, ?4)";
}

std::string from_shown() {
  return " FROM scores" + in_list() + " AND hidden = 0";
}

void append_scores(std::vector<Score>& scores, const Sql::Rows& rows) {
  for (const auto& row : rows) {
    scores.push_back({Uuid::parse(row[0]).value(), row[1], std::stoll(row[2])});
  }
}

}  // namespace

Sql::Rows ScoreRows::query(std::string_view statement, const auto&... more) const {
  return backend_.sql().query(statement, {list_.key.plugin, list_.key.board, list_.span, more...});
}

void ScoreRows::change(std::string_view statement, const auto&... more) const {
  backend_.sql().run(statement, {list_.key.plugin, list_.key.board, list_.span, more...});
}

std::int64_t ScoreRows::number(std::string_view statement, const auto&... more) const {
  return std::stoll(query(statement, more...).at(0).at(0));
}

std::optional<std::int64_t> ScoreRows::score_of(Uuid player) const {
  const auto rows = query("SELECT score FROM scores" + of_player(backend_), player.to_string());
  if (rows.empty()) return std::nullopt;
  return std::stoll(rows[0][0]);
}

// PostgreSQL has an index for each order, and there a round trip costs more than a row.
std::vector<Score> ScoreRows::top(int count) const {
  const std::int64_t wanted = count < 0 ? greatest_number : count;
  if (!backend_.is_shared()) return top_by_score(wanted);
  const char* order = list_.order == ScoreOrder::highest_first ? " DESC" : "";
  std::vector<Score> scores;
  append_scores(scores, query("SELECT uuid, name, score" + from_shown() + " ORDER BY score" +
                                  order + ", sequence LIMIT ?4",
                              wanted));
  return scores;
}

// It reads one score's players at a time. A single query would have to sort all who share a score,
// since for the highest first the two columns of the index run in opposite directions.
std::vector<Score> ScoreRows::top_by_score(std::int64_t wanted) const {
  const bool descends = list_.order == ScoreOrder::highest_first;
  const std::string statement =
      "SELECT uuid, name, score" + from_shown() + " AND score = (SELECT " +
      (descends ? "max(score)" : "min(score)") + from_shown() +
      (descends ? " AND score <= ?4)" : " AND score >= ?4)") + " ORDER BY sequence LIMIT ?5";
  const std::int64_t worst = descends ? least_number : greatest_number;
  std::vector<Score> scores;
  for (std::int64_t best = descends ? greatest_number : least_number;
       std::ssize(scores) < wanted;) {
    const auto rows = query(statement, best, wanted - std::ssize(scores));
    append_scores(scores, rows);
    if (rows.empty() || scores.back().value == worst) break;
    best = scores.back().value + (descends ? -1 : 1);
  }
  return scores;
}

Rank ScoreRows::rank_of(Uuid player) const {
  Rank rank{.players = size()};
  const auto rows =
      query("SELECT score, sequence, hidden FROM scores" + of_player(backend_), player.to_string());
  if (rows.empty() || rows[0][2] != "0") return rank;
  rank.value = std::stoll(rows[0][0]);
  rank.place = 1 + count_before({rank.value, std::stoll(rows[0][1])});
  if (list_.order == ScoreOrder::highest_first) {
    const std::int64_t lower = count_before({rank.value, 0});
    const std::int64_t higher = rank.players - count_before({rank.value, greatest_number});
    rank.place += higher - lower;
  }
  return rank;
}

std::int64_t ScoreRows::size() const {
  return number("SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM score_ranges" + in_list());
}

std::int64_t ScoreRows::count_before(Position end) const {
  const Sql::Row range = query("SELECT score, sequence FROM score_ranges" + in_list() +
                                   " AND (score, sequence) <= (?4, ?5)"
                                   " ORDER BY score DESC, sequence DESC LIMIT 1",
                               end.score, end.sequence)
                             .at(0);
  const Position first{std::stoll(range[0]), std::stoll(range[1])};
  return count_between(first, end) +
         number("SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM score_ranges" + in_list() +
                    " AND (score, sequence) < (?4, ?5)",
                first.score, first.sequence);
}

// SQLite cannot seek by a pair that includes the row's id, and would step through all equal scores.
std::int64_t ScoreRows::count_between(Position first, Position end) const {
  const std::string count = "SELECT count(*)" + from_shown();
  const auto equal = [&](std::int64_t score, std::int64_t from, std::int64_t to) {
    return number(count + " AND score = ?4 AND sequence >= ?5 AND sequence < ?6", score, from, to);
  };
  if (first.score == end.score) return equal(end.score, first.sequence, end.sequence);
  return equal(first.score, first.sequence, greatest_number) + equal(end.score, 0, end.sequence) +
         number(count + " AND score > ?4 AND score < ?5", first.score, end.score);
}

void ScoreRows::put(const Score& score) const {
  remove(score.player);
  change(
      "INSERT INTO scores (plugin, board, span, uuid, name, score, hidden)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?6,"
      "   CAST(EXISTS (SELECT 1 FROM hidden_players WHERE player IN (?4, lower(?5))) AS INTEGER))",
      score.player.to_string(), score.player_name, score.value);
}

void ScoreRows::remove(Uuid player) const {
  change("DELETE FROM scores" + of_player(backend_), player.to_string());
}

// With the ranges gone first, the triggers have nothing left to count.
void ScoreRows::clear() const {
  change("DELETE FROM score_ranges" + in_list());
  change("DELETE FROM scores" + in_list());
}

}  // namespace rampart::server
