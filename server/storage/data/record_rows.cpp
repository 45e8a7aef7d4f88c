#include "server/storage/data/record_rows.hpp"

#include "server/storage/data/keys.hpp"

namespace rampart::server {
namespace {

std::set<std::string> first_column(Sql::Rows rows) {
  std::set<std::string> column;
  for (Sql::Row& row : rows) column.insert(std::move(row[0]));
  return column;
}

}  // namespace

std::optional<RecordInfo> RecordRows::info() const {
  Sql::Rows found;
  backend.sql().run("SELECT summary FROM records WHERE plugin = ? AND record = ?", {plugin, id},
                    [&](Sql::Rows rows) { found = std::move(rows); });
  auto owners = backend.sql().query(
      "SELECT uuid, note FROM record_owners WHERE plugin = ? AND record = ?", {plugin, id});
  if (found.empty()) return std::nullopt;
  RecordInfo info{std::string{id}, std::move(found[0][0])};
  for (auto& row : owners) info.owners.emplace(Uuid::parse(row[0]).value(), std::move(row[1]));
  return info;
}

void RecordRows::put(const std::optional<std::string>& summary) const {
  const std::string insert =
      "INSERT INTO records VALUES (?, ?, CAST(? AS BLOB)) ON CONFLICT (plugin, record) DO ";
  backend.sql().run(insert + (summary ? "UPDATE SET summary = excluded.summary" : "NOTHING"),
                    {plugin, id, summary.value_or("")});
}

void RecordRows::set_owner(Uuid owner, const std::optional<std::string>& note) const {
  if (note) {
    backend.sql().run(
        "INSERT INTO record_owners VALUES (?, ?, ?, CAST(? AS BLOB))"
        " ON CONFLICT (plugin, record, uuid) DO UPDATE SET note = excluded.note",
        {plugin, id, owner.to_string(), *note});
  } else {
    backend.sql().run("DELETE FROM record_owners WHERE plugin = ? AND record = ? AND uuid = ?",
                      {plugin, id, owner.to_string()});
  }
}

void RecordRows::remove() const {
  for (const std::string table : {"records", "record_values", "record_owners"}) {
    backend.sql().run("DELETE FROM " + table + " WHERE plugin = ? AND record = ?", {plugin, id});
  }
}

std::set<std::string> record_ids(Sql& sql, std::string_view plugin, const std::string& prefix) {
  const std::string end = end_of_prefix(prefix);
  return first_column(sql.query(
      "SELECT record FROM records WHERE plugin = ?1 AND " + range_condition("record", end),
      {plugin, "", prefix, end}));
}

std::set<std::string> record_ids(Sql& sql, std::string_view plugin, Uuid owner) {
  return first_column(sql.query("SELECT record FROM record_owners WHERE plugin = ? AND uuid = ?",
                                {plugin, owner.to_string()}));
}

}  // namespace rampart::server
