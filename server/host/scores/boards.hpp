#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "plugins/api/leaderboard.hpp"
#include "server/storage/scores/score_rows.hpp"

namespace rampart::server {

class Storage;

/// The rules of every plugin's boards, and the lists that are held in memory for showing. Any
/// thread may call it. Its jobs refer to it, so the storage must have finished before it is
/// destroyed.
class Boards {
 public:
  using WallClock = std::function<UtcTime()>;
  static UtcTime system_time();

  explicit Boards(Storage& storage, WallClock clock = system_time)
      : storage_(storage), clock_(std::move(clock)) {}

  UtcTime now() const { return clock_(); }

  // These are a plugin's calls, which `Host` describes. The first for a board fixes its rules.

  void declare(const BoardKey& key, BoardRules rules);
  BoardRules rules_in_use(const BoardKey& key);
  void change(const BoardKey& key, const ScoreChange& change);
  std::shared_ptr<const Leaderboard> leaderboard(const std::string& plugin, const BoardList& list);
  /// Says which rows the list stands for at this time.
  ScoreList resolve(const std::string& plugin, const BoardList& list);
  /// Lets a new run of the plugin declare its boards anew.
  void forget_rules(const std::string& plugin);

  /// A board that no plugin has used since the start has the default rules.
  BoardRules rules_of(const BoardKey& key) const;
  void add_stored(const BoardKey& key);
  /// Names each board by one word that a client accepts in a command, such as `bunny.bunny`.
  std::map<std::string, BoardKey> by_id() const;

  /// `listener` runs on the storage's thread whenever a shown list has changed. Set it before any
  /// board is used.
  void on_shown_change(std::function<void()> listener) { on_shown_change_ = std::move(listener); }
  /// Reads the shown lists again, after the jobs that the storage has now.
  void refresh(const BoardKey& key);
  void refresh_all();

 private:
  /// The flag stands for the previous period.
  using ListKey = std::pair<Period, bool>;
  struct Board {
    std::optional<BoardRules> rules;
    std::map<ListKey, std::shared_ptr<Leaderboard>> shown;
  };

  Board& use(const BoardKey& key);
  static ListKey key_of(const Board& board, const BoardList& list);
  ScoreList rows_of(const BoardKey& key, const Board& board, ListKey list) const;
  void read_shown(const BoardKey& key, const Board& board);

  Storage& storage_;
  WallClock clock_;
  std::function<void()> on_shown_change_;
  /// It is held while a job is posted too, so that no shown list misses a score.
  mutable std::mutex mutex_;
  std::map<BoardKey, Board> boards_;
};

}  // namespace rampart::server
