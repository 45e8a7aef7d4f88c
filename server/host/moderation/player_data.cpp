#include "server/host/moderation/player_data.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "protocol/types/utf8.hpp"
#include "server/base/crypto.hpp"
#include "server/host/access/access_list.hpp"
#include "server/host/moderation/history.hpp"
#include "server/storage/database.hpp"

namespace rampart::server {
namespace {

using ExportJson = nlohmann::ordered_json;

/// Returns the plugin and the key of each value whose key has the player's UUID, since that is how
/// plugins name what is a player's but not in their own data.
Sql::Rows keys_naming(Sql& sql, Uuid player) {
  const std::string dashed = '%' + player.to_string() + '%';
  std::string bare = dashed;
  std::erase(bare, '-');
  Sql::Rows rows = sql.query(
      "SELECT plugin, key FROM plugin_data WHERE key LIKE ? OR key LIKE ? ORDER BY plugin, key",
      {dashed, bare});
  std::erase_if(rows, [](const Sql::Row& row) {
    return row[0].starts_with(list_prefix) || row[0] == history_plugin;
  });
  return rows;
}

// The export.

ExportJson bytes_as_json(const std::string& bytes) {
  return is_utf8(bytes) ? ExportJson(bytes) : ExportJson{{"base64", base64(bytes)}};
}

ExportJson rows_as_json(const Sql::Rows& rows, const std::vector<std::string>& columns) {
  ExportJson list = ExportJson::array();
  for (const Sql::Row& row : rows) {
    ExportJson& object = list.emplace_back();
    for (std::size_t at = 0; at < columns.size(); ++at)
      object[columns[at]] = bytes_as_json(row[at]);
  }
  return list;
}

ExportJson table_as_json(Sql& sql, std::string_view table, const std::vector<std::string>& columns,
                         const std::string& id) {
  const std::string select = fmt::format("SELECT {0} FROM {1} WHERE uuid = ? ORDER BY {0}",
                                         fmt::join(columns, ", "), table);
  return rows_as_json(sql.query(select, {id}), columns);
}

ExportJson records_as_json(Sql& sql, const std::string& id) {
  const Sql::Rows owned = sql.query(
      "SELECT plugin, record, note, summary FROM record_owners JOIN records USING (plugin, record)"
      " WHERE uuid = ? ORDER BY plugin, record",
      {id});
  ExportJson records = rows_as_json(owned, {"plugin", "record", "note", "summary"});
  for (std::size_t at = 0; at < owned.size(); ++at) {
    records[at]["values"] = rows_as_json(
        sql.query(
            "SELECT key, value FROM record_values WHERE plugin = ? AND record = ? ORDER BY key",
            {owned[at][0], owned[at][1]}),
        {"key", "value"});
  }
  return records;
}

/// It names no author, so that a player who is given their data does not learn who reported them.
ExportJson history_as_json(const std::vector<HistoryEntry>& entries) {
  Sql::Rows rows;
  for (const HistoryEntry& entry : entries) {
    rows.push_back({list_date(entry.date), entry.action, entry.detail,
                    entry.end == no_end ? "" : list_date(entry.end)});
  }
  return rows_as_json(rows, {"date", "action", "detail", "until"});
}

// The erasure.

/// A score that several players share has their names, joined by commas, for its own.
void strike_from_shared_scores(Backend& backend, const std::string& name) {
  if (name.empty()) return;
  backend.transaction([&] {
    backend.lock_scores();
    for (const Sql::Row& row :
         backend.sql().query("SELECT sequence, name FROM scores WHERE name LIKE '%, %'")) {
      std::string names = ", " + row[1] + ", ";
      const std::size_t at = names.find(", " + name + ", ");
      if (at == std::string::npos) continue;
      names.replace(at + 2, name.size(), "?");
      backend.sql().run("UPDATE scores SET name = ? WHERE sequence = ?",
                        {names.substr(2, names.size() - 4), std::int64_t{std::stoll(row[0])}});
    }
    backend.announce({topics::scores});
  });
}

std::size_t erase_named_keys(Database& database, Uuid player) {
  const Sql::Rows keys = keys_naming(database.backend().sql(), player);
  std::map<std::string, std::vector<Write>> removals;
  for (const Sql::Row& row : keys) removals[row[0]].push_back({row[1]});
  for (auto& [plugin, writes] : removals) database.plugins().store(plugin, writes);
  return keys.size();
}

}  // namespace

std::string export_player(Database& database, const Profile& player, const ExportLists& lists) {
  Sql& sql = database.backend().sql();
  const std::string id = player.id.to_string();
  ExportJson all{{"uuid", id}, {"name", player.name}, {"exported", list_date(date_now())}};
  all["player"] =
      table_as_json(sql, "players", {"name", "game_mode", "belongings", "saved_at"}, id);
  all["put_aside"] = table_as_json(sql, "recoveries", {"belongings"}, id);
  all["player_data"] = table_as_json(sql, "player_data", {"plugin", "key", "value"}, id);
  Sql::Rows named = keys_naming(sql, player.id);
  for (Sql::Row& row : named) row.push_back(database.plugins().fetch(row[0], row[1]).value_or(""));
  all["plugin_data"] = rows_as_json(named, {"plugin", "key", "value"});
  all["scores"] = table_as_json(sql, "scores", {"plugin", "board", "span", "name", "score"}, id);
  all["records"] = records_as_json(sql, id);
  all["history"] = history_as_json(read_history(database, player));
  all["done_to_others"] = history_as_json(read_authored(database, player.id));
  for (const auto& [heading, rows] : lists) all[heading] = rows;
  return all.dump(2, ' ', false, ExportJson::error_handler_t::replace) + '\n';
}

OrElsewhere<Erased> erase_player(Database& database, const Profile& player) {
  // A write that waits would bring back what is erased here.
  if (!database.waiting().is_empty()) throw std::runtime_error("earlier writes are still waiting");
  Backend& backend = database.backend();
  Sql& sql = backend.sql();
  const LeaseKey lease = PlayerChange::lease_of(player.id);
  backend.leases().take(lease, {});
  if (auto holder = backend.leases().refusal()) return std::move(*holder);
  // The storage's upkeep releases it, should anything below throw.
  backend.leases().end(lease);

  const std::string id = player.id.to_string();
  Erased erased{.values = erase_named_keys(database, player.id)};
  for (const BoardKey& board : database.scores().boards()) {
    if (database.scores().remove_player(board, player.id)) ++erased.boards;
  }
  strike_from_shared_scores(backend, player.name);
  for (const Sql::Row& row :
       sql.query("SELECT plugin, record FROM record_owners WHERE uuid = ?", {id})) {
    database.plugins().disown_record(row[0], row[1], player.id, /*is_held=*/false);
    ++erased.records;
  }
  erase_from_history(database, player);
  // The player's own row goes last, so that their name still finds them after a failure.
  backend.transaction([&] {
    backend.leases().check_fence(lease);
    erased.values += sql.query("DELETE FROM player_data WHERE uuid = ? RETURNING 1", {id}).size();
    sql.run("DELETE FROM recoveries WHERE uuid = ?", {id});
    sql.run("DELETE FROM players WHERE uuid = ?", {id});
  });
  database.release(lease);
  return erased;
}

}  // namespace rampart::server
