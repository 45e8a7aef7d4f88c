#pragma once

#include <map>
#include <mutex>
#include <set>

#include "eternaltd/resume/claims.hpp"
#include "plugins/api/host.hpp"

namespace etd {

/// A player with so many saved matches starts no other until they finish or discard one.
inline constexpr std::size_t max_saves = 9;

/// The saved matches and the players' accounts, in the database: `match/<id>` is a save, and
/// `player/<uuid>` lists a player's. Any thread may call it; answers come on the control thread.
class Archive {
 public:
  /// A save in memory, which follows every `store` for as long as someone holds it.
  class Entry {
   public:
    explicit Entry(MatchId match) : id(std::move(match)) {}
    const MatchId id;

   private:
    friend Archive;
    bool is_known_ = false;
    std::optional<std::string> text_;
  };
  using Entries = std::vector<std::shared_ptr<Entry>>;
  /// Newest first, or nothing if the database could not be read.
  using Listing = std::optional<Entries>;

  Archive(rampart::Host& host, const Claims& claims) : host_(host), claims_(claims) {}

  /// Writes a save, or deletes it. What fails to reach the disk is held in memory instead, and
  /// tried again after the next write that succeeds.
  void store(const MatchId& id, std::optional<std::string> text, std::function<void()> on_failure);
  /// Empty once the match has ended.
  std::optional<std::string> text_of(const Entry& entry) const;

  /// Makes the match the newest of the player's.
  void enlist(rampart::Uuid player, const MatchId& id, std::function<void()> on_failure);
  /// Takes the match off the player's list, and deletes it unless one of its `members` lists it.
  /// One whose members are unknown stays in the database.
  void discard(rampart::Uuid player, const MatchId& id, std::vector<rampart::Uuid> members);
  void list(rampart::Uuid player, const std::function<void(Listing)>& then);
  void forbid_watching(rampart::Uuid player, bool forbidden);

  /// Keeps nothing in memory for one who has left the server.
  void forget(rampart::Uuid player);

  // As of the last call that named the player, unless that was `forget`.
  bool is_full(rampart::Uuid player) const;
  bool forbids_watching(rampart::Uuid player) const;

 private:
  struct Account {
    bool forbids_watching = false;
    /// Oldest first.
    std::vector<MatchId> matches;
  };
  struct Edit {
    std::function<void(Account&)> change;
    std::function<void(const Account&)> then;
    /// The account could not be read, or this edit's change could not be written.
    std::function<void()> on_failure;
    bool forgets = false;
  };

  static Account parse(const std::string& text);
  static std::optional<std::string> print(const Account& account);
  // These three need the mutex held, so that reads and writes keep their order.
  void write(const std::shared_ptr<Entry>& entry, std::function<void()> on_failure);
  void retry_unwritten();
  std::vector<Edit>& edits_waiting_for(rampart::Uuid player);

  void edit(rampart::Uuid player, Edit edit);
  void apply_edits(rampart::Uuid player, const rampart::Stored& stored);
  void put_off(rampart::Uuid player, const std::vector<Edit>& edits, bool unread);
  void collect(rampart::Uuid player, std::vector<MatchId> ids, Entries found,
               std::function<void(Listing)> then);
  void delete_unless_listed(const MatchId& id, std::vector<rampart::Uuid> players);
  std::shared_ptr<Entry> entry_for(const MatchId& id) { return entries_.find_or_make(id).first; }

  rampart::Host& host_;
  const Claims& claims_;
  LiveIndex<Entry> entries_;
  mutable std::mutex mutex_;
  std::set<std::shared_ptr<Entry>> unwritten_;
  /// Those that wait for the account to be read. One read serves them all, so none undoes another.
  std::map<rampart::Uuid, std::vector<Edit>> edits_;
  /// Those that the disk refused. They go before the player's next.
  std::map<rampart::Uuid, std::vector<Edit>> unwritten_changes_;
  std::set<rampart::Uuid> full_, unwatchable_;
};

}  // namespace etd
