#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "plugins/api/stored.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

class Peers;
class Storage;

/// A small list in the database, such as the bans, which every server holds whole in memory. A
/// change shows here at once, and on the other servers as soon as it is on disk. Of two changes to
/// one key the later stays. Keys are short UTF-8 text. For the control thread alone.
class MirroredList {
 public:
  /// No value removes the key.
  using Changes = std::map<std::string, std::optional<std::string>>;

  MirroredList(Loop& control, Storage& storage, std::string name, StoredValues entries);

  const StoredValues& entries() const { return entries_; }
  /// The changes are written all or none. While the database refuses them they wait, and
  /// then give way to what other servers have made of their keys meanwhile.
  void change(const Changes& changes);
  /// Makes the changes that turn it into `entries`.
  void replace(const StoredValues& entries) { edit(entries_, entries); }
  /// Makes the changes that turn `before` into `after`, and leaves all other keys alone.
  void edit(const StoredValues& before, const StoredValues& after);
  /// `listener` hears when another server has changed the entries.
  void on_change(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }

  /// Runs `task` once the changes of which this server has heard so far are read, or could not be.
  void when_current(Task task);
  /// Reads these keys again, or without keys all.
  void reread(const std::vector<std::string>& keys = {});

 private:
  void read_stale();
  /// `keys` are those that were looked for, or null for all.
  void adopt(const StoredValues& found, const std::set<std::string>* keys);
  void apply(const Changes& changes);

  Loop& control_;
  Storage& storage_;
  std::string name_;
  StoredValues entries_;
  std::vector<std::function<void()>> listeners_;
  std::set<std::string> stale_keys_;
  bool is_all_stale_ = false, is_reading_ = false;
  /// These keys were changed here after the read that is under way was asked for.
  std::set<std::string> newer_keys_;
  /// These wait for the next read, and for the one that is under way.
  std::vector<Task> after_next_read_, after_read_;
  Timer retry_{control_};
};

/// Owns the lists, and keeps them current.
class MirroredLists {
 public:
  /// Reads all lists, so the storage must not have been handed any work yet.
  MirroredLists(Loop& control, Storage& storage, Peers& peers);
  MirroredLists(const MirroredLists&) = delete;

  /// A list that was never written is empty.
  MirroredList& open(const std::string& name);

 private:
  Loop& control_;
  Storage& storage_;
  std::map<std::string, MirroredList> lists_;
};

}  // namespace rampart::server
