#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "server/storage/backend.hpp"
#include "server/storage/scores/score_edit.hpp"
#include "server/storage/scores/score_rows.hpp"
#include "server/storage/subject.hpp"

namespace rampart::server {

/// This list names the boards on which the lowest score is the best, for merging two databases.
inline constexpr std::string_view ascending_boards = "ascending-boards";
inline std::string key_in_list(const BoardKey& key) {
  return key.plugin + ' ' + key.board;
}

/// What any number of changes to one board come to: one edit for each player and span. It is
/// written whole, so a board's lists always agree.
class BoardChange {
 public:
  /// `now` picks the spans, unless the change says when it was earned.
  BoardChange(BoardKey key, const BoardRules& rules, const ScoreChange& change, UtcTime now);

  static Subject subject_of(const BoardKey& key) {
    return {SubjectKind::board, key.plugin, key.board};
  }

  Subject subject() const { return subject_of(key_); }
  std::size_t parts() const;
  std::size_t bytes() const { return parts() * sizeof(Entry); }
  void absorb(const BoardChange& later, Backend& backend);
  void write(Backend& backend) const;
  std::string describe() const;

 private:
  struct Entry {
    std::string span;
    Uuid player;
    std::string player_name;
    ScoreEdit edit;
  };

  /// Edits are merged into one batch, unless a commit whose answer was lost may have made only the
  /// earlier ones. An addition would then count twice, or not at all.
  struct Batch {
    void append(Entry entry);
    const Fate* doubt() const;

    /// They are in the order of their latest change, which ranks equal scores.
    std::map<std::uint64_t, Entry> entries;
    std::map<std::pair<std::string, Uuid>, std::uint64_t> places;
    /// This is the fate of the last transaction that wrote it. Copies share it, since a job that
    /// runs again makes a new copy.
    std::shared_ptr<std::shared_ptr<const Fate>> last_try =
        std::make_shared<std::shared_ptr<const Fate>>();
  };

  BoardKey key_;
  ScoreOrder order_;
  std::vector<Batch> batches_{1};
};

}  // namespace rampart::server
