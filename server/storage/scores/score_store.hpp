#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/storage/scores/score_rows.hpp"
#include "server/storage/waiting_writes.hpp"

namespace rampart::server {

/// The boards of all plugins. Reads see only what is on disk.
class ScoreStore {
 public:
  ScoreStore(Backend& backend, WaitingWrites& waiting) : backend_(backend), waiting_(waiting) {}

  /// If it throws, the change waits. Either way it counts once, also if its job runs again, since
  /// a shared commit that fails takes back both what was written and what waits.
  void change(const BoardChange& change) { waiting_.write(change); }
  bool is_behind(const BoardKey& key) const;

  std::vector<Score> top(const ScoreList& list, int count) const { return rows(list).top(count); }
  Rank rank_of(const ScoreList& list, Uuid player) const { return rows(list).rank_of(player); }
  std::int64_t size(const ScoreList& list) const { return rows(list).size(); }
  std::set<BoardKey> boards() const;

  // These are not kept waiting: one that throws has removed and hidden nothing.

  /// Finds those on a board who have this UUID, or this name in any letter case, hidden or not.
  /// It first writes what waits for the board.
  std::vector<Profile> find_players(const BoardKey& key, const std::string& name_or_id);
  /// Takes the player out of every list of the board, and returns whether any had them.
  bool remove_player(const BoardKey& key, Uuid player);
  /// Empties one span of the board, or all.
  void reset(const BoardKey& key, const std::optional<std::string>& span = {});
  void remove_outdated(UtcTime now);
  /// Hides exactly these players on every board. Each is a UUID, or a name in lower case.
  void set_hidden(const std::set<std::string>& players);
  /// Hides or shows these players, and leaves all others as they are.
  void change_hidden(const std::map<std::string, bool>& players);

 private:
  ScoreRows rows(const ScoreList& list) const { return {backend_, list}; }
  std::vector<ScoreList> lists() const;
  std::vector<ScoreList> lists_of(const BoardKey& key) const;
  void clear(const std::vector<ScoreList>& lists);
  /// Runs `changes` as one transaction, which has every server read its lists again.
  void change_any(const std::function<void()>& changes);

  Backend& backend_;
  WaitingWrites& waiting_;
};

}  // namespace rampart::server
