#include "server/storage/changes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <span>
#include <stdexcept>

#include "server/base/game_modes.hpp"
#include "server/base/log.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t most_names = 50;

Message news_of_list(const std::string& plugin, const ValueChanges& changes) {
  Message news{topics::list, changes.keys()};
  if (encode(news).size() > largest_message / 2) news.fields.clear();
  news.fields.insert(news.fields.begin(), plugin.substr(list_prefix.size()));
  return news;
}

std::size_t hash_of_entry(const std::optional<std::string>& value) {
  return std::hash<std::optional<std::string>>{}(value);
}

/// The keys share a few thousand rows, which bounds those and names no player.
std::string removal_key(std::string_view key) {
  unsigned hash = 0;
  for (const unsigned char byte : key) hash = (hash * 31 + byte) % 4093;
  return std::to_string(hash);
}

std::int64_t milliseconds_of(std::chrono::system_clock::time_point date) {
  return date.time_since_epoch() / std::chrono::milliseconds{1};
}

}  // namespace

bool is_servers_own(const Subject& subject) {
  const auto& [kind, name, board] = subject;
  return kind == SubjectKind::plugin && name.find(':') != std::string::npos;
}

std::string short_list(const std::vector<std::string>& names) {
  const auto shown = std::span{names}.first(std::min(names.size(), most_names));
  std::string text = fmt::format("{}", fmt::join(shown, ", "));
  if (shown.size() < names.size()) text += fmt::format(" and {} more", names.size() - shown.size());
  return text;
}

std::size_t PlayerChange::bytes() const {
  std::size_t sum = state.belongings.items.size() * sizeof(ItemStack);
  for (const auto& [name, value] : state.data) sum += name.key.size() + value.size();
  return sum;
}

void PlayerChange::write(Backend& backend) const {
  backend.leases().check_fence(lease_of(player.id));
  Sql& sql = backend.sql();
  const std::string id = player.id.to_string(), belongings = to_json(state.belongings);
  const std::int64_t now = std::time(nullptr);
  sql.run(
      "INSERT INTO players VALUES (?, ?, ?, ?, ?) ON CONFLICT (uuid) DO UPDATE SET"
      " game_mode = excluded.game_mode, belongings = excluded.belongings,"
      " saved_at = excluded.saved_at",
      {id, player.name, game_mode_name(state.game_mode), belongings, now});
  // Setting the name each time would write a page of its index too.
  sql.run("UPDATE players SET name = ?2 WHERE uuid = ?1 AND name != ?2", {id, player.name});
  if (is_visiting) {
    sql.run(
        "INSERT INTO recoveries VALUES (?, ?)"
        " ON CONFLICT (uuid) DO UPDATE SET belongings = excluded.belongings",
        {id, belongings});
  } else {
    sql.run("DELETE FROM recoveries WHERE uuid = ?", {id});
  }
  for (const auto& [name, value] : state.data) {
    sql.run(
        "INSERT INTO player_data VALUES (?, ?, ?, CAST(? AS BLOB)) ON CONFLICT (uuid, plugin, key)"
        " DO UPDATE SET value = excluded.value WHERE player_data.value != excluded.value",
        {id, name.plugin, name.key, value});
  }
}

std::string PlayerChange::describe() const {
  return "the latest items, game mode and place of " + player.name;
}

DataChange::DataChange(std::string plugin, const std::vector<Write>& writes)
    : plugin_(std::move(plugin)), values_(writes) {}

DataChange::DataChange(std::string plugin, const std::string& id, RecordChange change)
    : plugin_(std::move(plugin)), record_parts_(change.parts()) {
  records_.emplace(id, std::move(change));
}

DataChange::DataChange(std::string plugin, const ListEdit& edit)
    : plugin_(std::move(plugin)),
      values_(edit.writes),
      deadline_(edit.made + time_to_confirm),
      date_(edit.date) {
  for (const auto& [key, value] : edit.replaced) replaced_[key].insert(hash_of_entry(value));
}

std::size_t DataChange::bytes() const {
  std::size_t sum = values_.bytes();
  for (const auto& [id, change] : records_) sum += id.size() + change.bytes();
  return sum;
}

void DataChange::absorb(DataChange later, Backend& backend) {
  for (auto& [key, hashes] : later.replaced_) replaced_[key].merge(hashes);
  deadline_ = later.deadline_;
  values_.absorb(std::move(later.values_), {backend, plugin_});
  for (auto& [id, change] : later.records_) {
    const auto [merged, is_new] = records_.try_emplace(id);
    if (!is_new) record_parts_ -= merged->second.parts();
    const RecordRows rows{backend, plugin_, id};
    merged->second.absorb(std::move(change), rows);
    // Otherwise records that come and go would fill the memory.
    if (merged->second.is_needless(rows)) {
      records_.erase(merged);
    } else {
      record_parts_ += merged->second.parts();
    }
  }
}

void DataChange::write(Backend& backend) const {
  values_.write({backend, plugin_});
  for (const auto& [id, change] : records_) {
    if (change.needs_lease()) backend.leases().check_fence(lease_of(plugin_, id));
    change.write({backend, plugin_, id});
  }
  if (plugin_.starts_with(list_prefix)) backend.announce(news_of_list(plugin_, values_));
  if (backend.is_shared()) note_removals(backend);
  if (!deadline_ || !backend.is_shared()) return;
  // The statements may have been held up on their way. From here on, their locks keep others out.
  backend.sql().wait();
  if (is_overdue()) throw std::runtime_error("the database has answered too late");
}

// The date is the change's own, so that one which is tried again does not give way to itself.
void DataChange::note_removals(Backend& backend) const {
  const std::string removals = std::string{removals_prefix} + plugin_;
  for (const auto& [key, hashes] : replaced_) {
    if (values_.applied_to(key, std::optional<std::string>{""})) continue;
    ValueRows{backend, removals}.put(removal_key(key), std::to_string(milliseconds_of(date_)));
  }
}

bool DataChange::was_removed_since(const std::string& key, Backend& backend) const {
  if (!backend.is_shared()) return false;
  const std::string removals = std::string{removals_prefix} + plugin_;
  const auto date = ValueRows{backend, removals}.get(removal_key(key));
  return date && std::stoll(*date) > milliseconds_of(date_);
}

void DataChange::forget_record(const std::string& id) {
  if (const auto gone = records_.extract(id)) record_parts_ -= gone.mapped().parts();
}

bool DataChange::forget_overtaken(Backend& backend) {
  deadline_.reset();
  bool has_dropped = false;
  std::erase_if(replaced_, [&](const auto& entry) {
    const auto& [key, hashes] = entry;
    const auto stored = ValueRows{backend, plugin_}.get(key);
    if (hashes.contains(hash_of_entry(stored)) && !was_removed_since(key, backend)) return false;
    if (values_.applied_to(key, stored) != stored) {
      log::warning("Dropped a change to {} in {} that had waited, since another server's is newer",
                   key, plugin_);
      has_dropped = true;
    }
    values_.forget(key);
    return true;
  });
  return has_dropped;
}

std::string DataChange::describe() const {
  std::vector<std::string> names = values_.describe();
  for (const auto& [id, change] : records_) names.push_back("the record " + id);
  return fmt::format("the latest data of {}: {}", plugin_, short_list(names));
}

}  // namespace rampart::server
