#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "plugins/api/stored.hpp"
#include "server/base/loop.hpp"
#include "server/storage/backend.hpp"
#include "server/storage/data/record_change.hpp"
#include "server/storage/player_state.hpp"
#include "server/storage/scores/board_change.hpp"
#include "server/storage/subject.hpp"

// The writes that are kept when the disk refuses them. Each kind has the same calls:
//   subject   what it changes; changes to different subjects are independent
//   parts     how many rows or ranges of rows it changes
//   bytes     about how much data it holds
//   absorb    makes it do what a later change to its subject would do after it
//   write     makes the change, within the caller's transaction
//   describe  names it for the operator
namespace rampart::server {

/// A player's whole state, and their recovery record.
struct PlayerChange {
  static Subject subject_of(Uuid player) { return {SubjectKind::player, player.to_string(), ""}; }
  static LeaseKey lease_of(Uuid player) { return {subject_of(player)}; }

  Subject subject() const { return subject_of(player.id); }
  static std::size_t parts() { return 1; }
  std::size_t bytes() const;
  void absorb(PlayerChange later, Backend& /*backend*/) { *this = std::move(later); }
  void write(Backend& backend) const;
  std::string describe() const;

  Profile player;
  PlayerState state;
  /// A player has a recovery record for as long as they visit a game.
  bool is_visiting = false;
};

/// A mirrored list is stored as the keys of a plugin with this and the list's name for its own,
/// which no real plugin can have.
inline constexpr std::string_view list_prefix = "list:";
/// A removed key leaves no value by which a late change could tell that it was overtaken. So the
/// time of each removal is kept, under a hash of the key, by a plugin with this prefix.
inline constexpr std::string_view removals_prefix = "removals:";
/// A change to a list overrides what other servers have written only if it gets through this soon.
/// After that its sender has been told that it is not saved, and may have turned to another server.
inline constexpr std::chrono::seconds time_to_confirm{4};

struct ListEdit {
  std::vector<Write> writes;
  /// What their keys held as far as this server knew. A key without a value was absent.
  std::map<std::string, std::optional<std::string>> replaced;
  Clock::time_point made = Clock::now();
  /// This is the same moment on the clock that the servers share.
  std::chrono::system_clock::time_point date = std::chrono::system_clock::now();
};

/// Whether the subject is one of the server's own, such as a list, that is stored as a plugin.
bool is_servers_own(const Subject& subject);

/// What any number of one plugin's writes come to. It is written whole, so the disk always has the
/// plugin's data as that was between two of its calls.
class DataChange {
 public:
  /// No write may still have an encoder.
  DataChange(std::string plugin, const std::vector<Write>& writes);
  DataChange(std::string plugin, const std::string& id, RecordChange change);
  DataChange(std::string plugin, const ListEdit& edit);

  static Subject subject_of(const std::string& plugin) { return {SubjectKind::plugin, plugin, ""}; }
  static LeaseKey lease_of(const std::string& plugin, const std::string& id) {
    return {subject_of(plugin), id};
  }

  Subject subject() const { return subject_of(plugin_); }
  std::size_t parts() const { return values_.parts() + record_parts_; }
  std::size_t bytes() const;
  void absorb(DataChange later, Backend& backend);
  void write(Backend& backend) const;
  std::string describe() const;

  void forget_record(const std::string& id);
  /// Drops the changes to those keys of a list that another server has changed meanwhile, and
  /// returns whether there were any.
  bool forget_overtaken(Backend& backend);
  bool is_overdue() const { return deadline_ && Clock::now() > *deadline_; }

  const ValueChanges& values() const { return values_; }
  const std::map<std::string, RecordChange>& records() const { return records_; }

 private:
  void note_removals(Backend& backend) const;
  bool was_removed_since(const std::string& key, Backend& backend) const;

  std::string plugin_;
  ValueChanges values_;
  std::map<std::string, RecordChange> records_;
  std::size_t record_parts_ = 0;
  /// For each key of a list, the hashes of what the disk may hold if no other server has changed
  /// it. There can be several, since a commit whose answer was lost may have been made.
  std::map<std::string, std::set<std::size_t>> replaced_;
  /// Until then it may be written without `forget_overtaken`.
  std::optional<Clock::time_point> deadline_;
  /// When the first of a list's changes was made.
  std::chrono::system_clock::time_point date_;
};

using Change = std::variant<PlayerChange, BoardChange, DataChange>;

/// Such as `a, b, c`, or `a, b and 7 more`.
std::string short_list(const std::vector<std::string>& names);

}  // namespace rampart::server
