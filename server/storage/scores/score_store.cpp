#include "server/storage/scores/score_store.hpp"

#include <algorithm>

#include "server/storage/scores/spans.hpp"

namespace rampart::server {

void ScoreStore::change_any(const std::function<void()>& changes) {
  backend_.transaction([&] {
    backend_.lock_scores();
    changes();
    backend_.announce({topics::scores});
  });
}

bool ScoreStore::is_behind(const BoardKey& key) const {
  return waiting_.find(BoardChange::subject_of(key)) != nullptr;
}

std::vector<ScoreList> ScoreStore::lists() const {
  std::vector<ScoreList> lists;
  for (const auto& row :
       backend_.sql().query("SELECT plugin, board, span FROM score_ranges WHERE sequence = 0")) {
    lists.push_back({{row[0], row[1]}, row[2]});
  }
  return lists;
}

std::vector<ScoreList> ScoreStore::lists_of(const BoardKey& key) const {
  auto found = lists();
  std::erase_if(found, [&](const ScoreList& list) { return list.key != key; });
  return found;
}

std::set<BoardKey> ScoreStore::boards() const {
  std::set<BoardKey> keys;
  for (const ScoreList& list : lists()) keys.insert(list.key);
  return keys;
}

std::vector<Profile> ScoreStore::find_players(const BoardKey& key, const std::string& name_or_id) {
  waiting_.settle(BoardChange::subject_of(key));
  std::vector<Profile> players;
  // Appending nothing keeps the database from reading the whole board through the index of ranks.
  for (const auto& row : backend_.sql().query(
           "SELECT uuid || '', max(name) FROM scores WHERE plugin || '' = ?1 AND board = ?2"
           " AND (uuid = lower(?3) OR lower(name) = lower(?3)) GROUP BY 1",
           {key.plugin, key.board, name_or_id})) {
    players.push_back({Uuid::parse(row[0]).value(), row[1]});
  }
  return players;
}

bool ScoreStore::remove_player(const BoardKey& key, Uuid player) {
  waiting_.settle(BoardChange::subject_of(key));
  auto found = lists_of(key);
  std::erase_if(found, [&](const ScoreList& list) { return !rows(list).score_of(player); });
  change_any([&] {
    for (const ScoreList& list : found) rows(list).remove(player);
  });
  return !found.empty();
}

void ScoreStore::reset(const BoardKey& key, const std::optional<std::string>& span) {
  // A score that waits would otherwise come back afterwards.
  waiting_.settle(BoardChange::subject_of(key));
  clear(span ? std::vector<ScoreList>{{key, *span}} : lists_of(key));
}

void ScoreStore::remove_outdated(UtcTime now) {
  auto outdated = lists();
  std::erase_if(outdated, [&](const ScoreList& list) { return !is_outdated(list.span, now); });
  clear(outdated);
}

void ScoreStore::clear(const std::vector<ScoreList>& lists) {
  if (lists.empty()) return;
  change_any([&] {
    for (const ScoreList& list : lists) rows(list).clear();
  });
}

void ScoreStore::set_hidden(const std::set<std::string>& players) {
  Sql& sql = backend_.sql();
  std::set<std::string> before;
  for (auto& row : sql.query("SELECT player FROM hidden_players")) before.insert(std::move(row[0]));
  std::vector<std::string> changed;
  std::ranges::set_symmetric_difference(before, players, std::back_inserter(changed));
  std::map<std::string, bool> changes;
  for (const std::string& player : changed) changes.emplace(player, players.contains(player));
  change_hidden(changes);
}

void ScoreStore::change_hidden(const std::map<std::string, bool>& players) {
  if (players.empty()) return;
  Sql& sql = backend_.sql();
  change_any([&] {
    for (const auto& [player, is_hidden] : players) {
      sql.run(is_hidden ? "INSERT INTO hidden_players VALUES (?) ON CONFLICT DO NOTHING"
                        : "DELETE FROM hidden_players WHERE player = ?",
              {player});
      sql.run(
          "UPDATE scores SET hidden = 1 - hidden WHERE (uuid = ?1 OR lower(name) = ?1)"
          " AND (hidden = 1) != EXISTS (SELECT 1 FROM hidden_players WHERE player IN (uuid, "
          "lower(name)))",
          {player});
    }
  });
}

}  // namespace rampart::server
