#include "server/host/moderation/history.hpp"

#include "protocol/types/utf8.hpp"
#include "server/base/crypto.hpp"
#include "server/host/moderation/fields.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t longest_history_detail = 1024;

/// A name may hold a slash, but no space.
std::vector<std::string> history_prefixes(const Profile& player) {
  std::vector<std::string> prefixes;
  if (player.id != Uuid{}) prefixes.push_back(player.id.to_string() + ' ');
  if (!player.name.empty()) prefixes.push_back(lower_case(player.name) + ' ');
  return prefixes;
}

std::string stored_form(const HistoryEntry& entry) {
  return join_fields({entry.action, entry.author.id.to_string(), entry.author.name,
                      date_field(entry.end), date_field(entry.date),
                      utf8_prefix(entry.detail, longest_history_detail)});
}

HistoryEntry history_entry_in(std::string_view stored) {
  const auto [action, id, name, end, date, detail] = split_fields<6>(stored);
  return {action, {Uuid::parse(id).value_or(Uuid{}), name}, detail, date_in(end), date_in(date)};
}

std::map<std::string, HistoryEntry> entries_by(Database& database, Uuid author) {
  std::map<std::string, HistoryEntry> entries;
  for (const auto& [key, stored] : database.plugins().fetch_all(history_plugin, "")) {
    HistoryEntry entry = history_entry_in(stored);
    if (entry.author.id == author) entries.emplace(key, std::move(entry));
  }
  return entries;
}

}  // namespace

void add_to_history(Storage& storage, const Profile& player, const HistoryEntry& entry) {
  // The time sorts the keys, and the random part keeps two servers' apart.
  const std::string key =
      fmt::format("{}{:020}{:08x}", history_prefixes(player).at(0),
                  std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds{1},
                  static_cast<std::uint32_t>(random_uuid().low));
  storage.post(
      "add to the history of " + player.name,
      [writes = std::vector<Write>{{key, stored_form(entry)}}](Database& database) mutable {
        database.plugins().store(history_plugin, writes);
      });
}

std::vector<HistoryEntry> read_history(Database& database, const Profile& player) {
  std::map<std::string, std::string, std::greater<>> by_time;
  for (const std::string& prefix : history_prefixes(player)) {
    for (auto& [key, stored] : database.plugins().fetch_all(history_plugin, prefix)) {
      by_time[key.substr(prefix.size())] = std::move(stored);
    }
  }
  std::vector<HistoryEntry> entries;
  entries.reserve(by_time.size());
  for (const auto& [time, stored] : by_time) entries.push_back(history_entry_in(stored));
  return entries;
}

std::vector<HistoryEntry> read_authored(Database& database, Uuid author) {
  std::vector<HistoryEntry> entries;
  for (auto& [key, entry] : entries_by(database, author)) entries.push_back(std::move(entry));
  return entries;
}

void erase_from_history(Database& database, const Profile& player) {
  std::vector<Write> writes;
  for (auto& [key, entry] : entries_by(database, player.id)) {
    entry.author = {.name = "?"};
    writes.push_back({key, stored_form(entry)});
  }
  for (const std::string& prefix : history_prefixes(player)) {
    writes.push_back({prefix, Write::RemovePrefix{}});
  }
  database.plugins().store(history_plugin, writes);
}

}  // namespace rampart::server
