#include "server/host/network/mirrored_list.hpp"

#include "server/host/network/peers.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

using ListChanges = MirroredList::Changes;

constexpr std::chrono::milliseconds pause_after_failed_read{500};

struct ListReading {
  StoredValues entries{};
  /// They include changes that still wait, and that may yet give way to another server's.
  bool is_behind = false;
};

ListChanges difference(const StoredValues& before, const StoredValues& after) {
  ListChanges changes;
  for (const auto& [key, value] : before) {
    if (!after.contains(key)) changes[key].reset();
  }
  for (const auto& [key, value] : after) {
    const auto known = before.find(key);
    if (known == before.end() || known->second != value) changes[key] = value;
  }
  return changes;
}

}  // namespace

MirroredList::MirroredList(Loop& control, Storage& storage, std::string name, StoredValues entries)
    : control_(control), storage_(storage), name_(std::move(name)), entries_(std::move(entries)) {}

void MirroredList::apply(const Changes& changes) {
  for (const auto& [key, value] : changes) {
    if (value) {
      entries_[key] = *value;
    } else {
      entries_.erase(key);
    }
  }
}

void MirroredList::change(const Changes& changes) {
  if (changes.empty()) return;
  ListEdit edit;
  for (const auto& [key, value] : changes) {
    edit.writes.push_back(value ? Write{key, *value} : Write{key});
    const auto known = entries_.find(key);
    edit.replaced[key] = known != entries_.end() ? std::optional{known->second} : std::nullopt;
    if (is_reading_) newer_keys_.insert(key);
  }
  apply(changes);
  // A change that is late may give way to another server's. This list has gone by the time of the
  // storage's last jobs, but then the control loop has ended too.
  const auto check = [this, &control = control_, is_shared = storage_.is_shared(),
                      deadline = edit.made + time_to_confirm](bool is_stored) {
    if (is_shared && (!is_stored || Clock::now() > deadline)) control.post([this] { reread(); });
  };
  auto store = [name = name_, edit = std::move(edit)](Database& database) mutable {
    database.plugins().store_in_list(name, edit);
  };
  storage_.post("save the list " + name_, std::move(store), check);
}

void MirroredList::edit(const StoredValues& before, const StoredValues& after) {
  change(difference(before, after));
}

void MirroredList::reread(const std::vector<std::string>& keys) {
  stale_keys_.insert(keys.begin(), keys.end());
  if (keys.empty()) is_all_stale_ = true;
  read_stale();
}

void MirroredList::when_current(Task task) {
  if (!is_reading_) return task();
  const bool is_stale = is_all_stale_ || !stale_keys_.empty();
  (is_stale ? after_next_read_ : after_read_).push_back(std::move(task));
}

void MirroredList::read_stale() {
  if (is_reading_ || (!is_all_stale_ && stale_keys_.empty())) return;
  is_reading_ = true;
  after_read_ = std::exchange(after_next_read_, {});
  const bool reads_all = std::exchange(is_all_stale_, false);
  const auto keys = std::exchange(stale_keys_, {});
  const auto read = [name = name_, reads_all, keys](Database& database) {
    PluginStore& stored = database.plugins();
    ListReading found{.is_behind = stored.is_list_behind(name)};
    if (reads_all) found.entries = stored.fetch_list(name);
    for (const std::string& key : keys) {
      if (auto value = stored.fetch_from_list(name, key)) found.entries[key] = std::move(*value);
    }
    return found;
  };
  storage_.ask("read the list " + name_, read, control_,
               [this, reads_all, keys](const std::optional<ListReading>& found) {
                 if (found) adopt(found->entries, reads_all ? nullptr : &keys);
                 if (!found || found->is_behind) {
                   retry_.after(pause_after_failed_read, [this] { reread(); });
                 }
                 is_reading_ = false;
                 newer_keys_.clear();
                 auto tasks = std::exchange(after_read_, {});
                 read_stale();
                 for (Task& task : tasks) task();
               });
}

void MirroredList::adopt(const StoredValues& found, const std::set<std::string>* keys) {
  Changes changes = difference(entries_, found);
  std::erase_if(changes, [&](const auto& change) {
    return newer_keys_.contains(change.first) || (keys != nullptr && !keys->contains(change.first));
  });
  if (changes.empty()) return;
  apply(changes);
  for (const auto& listener : listeners_) listener();
}

MirroredLists::MirroredLists(Loop& control, Storage& storage, Peers& peers)
    : control_(control), storage_(storage) {
  PluginStore& stored = storage.before_start().plugins();
  for (const std::string& name : stored.list_names()) {
    lists_.try_emplace(name, control, storage, name, stored.fetch_list(name));
  }
  peers.on(topics::list, [this](const Message& message) {
    open(message.fields.at(0)).reread({message.fields.begin() + 1, message.fields.end()});
  });
  peers.on_census([this](const Census& /*census*/, bool was_away) {
    if (!was_away) return;
    for (auto& [name, list] : lists_) list.reread();
  });
}

MirroredList& MirroredLists::open(const std::string& name) {
  return lists_.try_emplace(name, control_, storage_, name, StoredValues{}).first->second;
}

}  // namespace rampart::server
