#include "server/storage/plugin_store.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "server/base/log.hpp"
#include "server/storage/data/keys.hpp"

namespace rampart::server {
namespace {

/// This is more than a database adds to the columns of a plugin's row.
constexpr std::size_t row_overhead = 64;

std::string place_of_record(const std::string& id) {
  return "the record " + id + ": ";
}

}  // namespace

PluginStore::PluginStore(Backend& backend, WaitingWrites& waiting)
    : backend_(backend), waiting_(waiting), limits_(backend.limits()) {}

void PluginStore::encode(const std::string& plugin, const std::string& place, Write& write) const
    try {
  if (const auto* encoder = std::get_if<Write::Encoder>(&write.value)) write.value = (*encoder)();
  const auto* value = std::get_if<std::string>(&write.value);
  const std::size_t key_size = plugin.size() + place.size() + write.key.size();
  if (key_size > limits_.key) {
    throw std::length_error(fmt::format("its key is over the limit of {} bytes", limits_.key));
  }
  if (key_size + (value ? value->size() : 0) + row_overhead > limits_.row) {
    throw std::length_error(
        fmt::format("it is over the database's limit of {} bytes", limits_.row));
  }
} catch (...) {
  throw std::runtime_error(fmt::format("{:.200} can never be written, and is not kept: {}",
                                       place + write.key, log::current_failure()));
}

// A write that can never succeed is found before it joins others, which it would hold up for ever.
void PluginStore::encode_all(const std::string& plugin, const std::string& place,
                             std::vector<Write>& writes) {
  try {
    for (Write& write : writes) encode(plugin, place, write);
  } catch (const std::runtime_error&) {
    for (const Write& write : writes) rejected_[plugin].insert(place + write.key);
    throw;
  }
  forget_rejections(plugin, place, writes);
}

void PluginStore::forget_rejections(const std::string& plugin, const std::string& place,
                                    const std::vector<Write>& writes) {
  const auto keys = rejected_.find(plugin);
  if (keys == rejected_.end()) return;
  for (const auto& [key, value] : writes) {
    keys->second.erase(place + key);
    if (std::holds_alternative<Write::RemovePrefix>(value)) erase_prefix(keys->second, place + key);
  }
  if (keys->second.empty()) rejected_.erase(keys);
}

std::vector<std::string> PluginStore::rejected() const {
  std::vector<std::string> lines;
  lines.reserve(rejected_.size());
  for (const auto& [plugin, keys] : rejected_) {
    lines.push_back(fmt::format("data of {} that could never be written: {}", plugin,
                                short_list({keys.begin(), keys.end()})));
  }
  return lines;
}

const DataChange& PluginStore::waiting_for(const std::string& plugin) const {
  const auto* waiting = std::get_if<DataChange>(waiting_.find(DataChange::subject_of(plugin)));
  return waiting != nullptr ? *waiting : no_change_;
}

// Keys.

void PluginStore::store(const std::string& plugin, std::vector<Write>& writes) {
  encode_all(plugin, "", writes);
  waiting_.write(DataChange{plugin, writes});
}

std::optional<std::string> PluginStore::fetch(const std::string& plugin, const std::string& key) {
  return waiting_for(plugin).values().applied_to(key, ValueRows{backend_, plugin}.get(key));
}

StoredValues PluginStore::fetch_all(const std::string& plugin, const std::string& prefix) {
  return waiting_for(plugin).values().applied_to(prefix,
                                                 ValueRows{backend_, plugin}.get_all(prefix));
}

// Lists.

void PluginStore::store_in_list(const std::string& list, ListEdit& edit) {
  const std::string plugin = std::string{list_prefix} + list;
  encode_all(plugin, "", edit.writes);
  waiting_.write(DataChange{plugin, edit});
}

bool PluginStore::is_list_behind(const std::string& list) const {
  return waiting_.find(DataChange::subject_of(std::string{list_prefix} + list)) != nullptr;
}

std::optional<std::string> PluginStore::fetch_from_list(const std::string& list,
                                                        const std::string& key) {
  return fetch(std::string{list_prefix} + list, key);
}

StoredValues PluginStore::fetch_list(const std::string& list) {
  return fetch_all(std::string{list_prefix} + list, "");
}

std::vector<std::string> PluginStore::list_names() {
  std::vector<std::string> names;
  const std::string prefix{list_prefix};
  for (const auto& row : backend_.sql().query(
           "SELECT DISTINCT plugin FROM plugin_data WHERE plugin > ? AND plugin < ?",
           {prefix, end_of_prefix(prefix)})) {
    names.push_back(row[0].substr(prefix.size()));
  }
  return names;
}

// Records.

OrElsewhere<StoredValues> PluginStore::hold_record(const std::string& plugin, const std::string& id,
                                                   const std::string& key_prefix,
                                                   std::function<void()> on_loss) {
  backend_.leases().take(DataChange::lease_of(plugin, id), {.on_loss = std::move(on_loss)});
  if (auto holder = backend_.leases().refusal()) return std::move(*holder);
  return read_record(plugin, id, key_prefix);
}

void PluginStore::update_record(const std::string& plugin, const std::string& id,
                                RecordUpdate& update) {
  backend_.leases().require(DataChange::lease_of(plugin, id));
  encode_all(plugin, place_of_record(id), update.values);
  change_record(plugin, id, RecordChange::updating(update));
}

void PluginStore::remove_record(const std::string& plugin, const std::string& id) {
  backend_.leases().require(DataChange::lease_of(plugin, id));
  forget_rejections(plugin, place_of_record(id), {{"", Write::RemovePrefix{}}});
  waiting_.write(DataChange{plugin, id, RecordChange::removing()});
}

void PluginStore::disown_record(const std::string& plugin, const std::string& id, Uuid owner,
                                bool is_held) {
  RecordChange change = RecordChange::disowning(owner);
  if (is_held || !lease_for_one_write(plugin, id)) {
    return waiting_.write(DataChange{plugin, id, std::move(change)});
  }
  change_record(plugin, id, std::move(change));
}

bool PluginStore::lease_for_one_write(const std::string& plugin, const std::string& id) try {
  const LeaseKey key = DataChange::lease_of(plugin, id);
  Leases& leases = backend_.leases();
  // Its holder has let go, but their last writes are still to come.
  if (leases.is_in_use(key)) return false;
  leases.take(key, {});
  if (leases.refusal()) return false;
  leases.end(key);
  return true;
} catch (const std::runtime_error&) {
  // If the database cannot be asked, another server may hold the record.
  return false;
}

void PluginStore::change_record(const std::string& plugin, const std::string& id,
                                RecordChange change) {
  if (leaves_no_owner(plugin, id, change)) return remove_record(plugin, id);
  waiting_.write(DataChange{plugin, id, std::move(change)});
}

bool PluginStore::leaves_no_owner(const std::string& plugin, const std::string& id,
                                  const RecordChange& change) try {
  if (!change.ends_an_ownership()) return false;
  const auto before = info_of(plugin, id);
  return before && !before->owners.empty() && change.applied_to(id, before)->owners.empty();
} catch (const std::runtime_error&) {
  // If the disk cannot be read, the record may have further owners.
  return false;
}

StoredValues PluginStore::read_record(const std::string& plugin, const std::string& id,
                                      const std::string& key_prefix) {
  StoredValues stored = RecordRows{backend_, plugin, id}.values().get_all(key_prefix);
  const auto& waiting = waiting_for(plugin).records();
  const auto change = waiting.find(id);
  if (change == waiting.end()) return stored;
  return change->second.applied_to(key_prefix, std::move(stored));
}

std::optional<RecordInfo> PluginStore::info_of(const std::string& plugin, const std::string& id) {
  auto stored = RecordRows{backend_, plugin, id}.info();
  const auto& waiting = waiting_for(plugin).records();
  const auto change = waiting.find(id);
  if (change == waiting.end()) return stored;
  return change->second.applied_to(id, std::move(stored));
}

std::vector<RecordInfo> PluginStore::list_records(const std::string& plugin,
                                                  const std::string& id_prefix) {
  auto ids = record_ids(backend_.sql(), plugin, id_prefix);
  for (const auto& [id, change] : under_prefix(waiting_for(plugin).records(), id_prefix)) {
    ids.insert(id);
  }
  std::vector<RecordInfo> list;
  for (const std::string& id : ids) {
    if (auto info = info_of(plugin, id)) list.push_back(std::move(*info));
  }
  return list;
}

std::vector<RecordInfo> PluginStore::list_records(const std::string& plugin, Uuid owner) {
  auto ids = record_ids(backend_.sql(), plugin, owner);
  for (const auto& [id, change] : waiting_for(plugin).records()) {
    if (change.adds_owner(owner)) ids.insert(id);
  }
  std::vector<RecordInfo> list;
  for (const std::string& id : ids) {
    auto info = info_of(plugin, id);
    if (info && info->owners.contains(owner)) list.push_back(std::move(*info));
  }
  return list;
}

}  // namespace rampart::server
