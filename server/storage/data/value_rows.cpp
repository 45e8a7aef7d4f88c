#include "server/storage/data/value_rows.hpp"

#include <fmt/core.h>

#include "server/storage/data/keys.hpp"

// In each statement ?1 is the plugin and ?2 the record.
namespace rampart::server {
namespace {

std::string_view scope_of(const ValueRows& rows) {
  return rows.record ? "record_values WHERE plugin = ?1 AND record = ?2"
                     : "plugin_data WHERE plugin = ?1";
}

std::string over_key(const ValueRows& rows, std::string_view action) {
  return fmt::format("{} FROM {} AND key = ?3", action, scope_of(rows));
}

std::string over_range(const ValueRows& rows, std::string_view action, const std::string& end) {
  return fmt::format("{} FROM {} AND {}", action, scope_of(rows), range_condition("key", end));
}

Sql::Rows read_values(const ValueRows& rows, std::string_view statement, const auto&... more) {
  return rows.backend.sql().query(statement, {rows.plugin, rows.record.value_or(""), more...});
}

void change_values(const ValueRows& rows, std::string_view statement, const auto&... more) {
  rows.backend.sql().run(statement, {rows.plugin, rows.record.value_or(""), more...});
}

}  // namespace

std::optional<std::string> ValueRows::get(const std::string& key) const {
  auto rows = read_values(*this, over_key(*this, "SELECT value"), key);
  if (rows.empty()) return std::nullopt;
  return std::move(rows[0][0]);
}

StoredValues ValueRows::get_all(const std::string& prefix) const {
  StoredValues values;
  const std::string end = end_of_prefix(prefix);
  for (auto& row : read_values(*this, over_range(*this, "SELECT key, value", end), prefix, end)) {
    values.emplace(std::move(row[0]), std::move(row[1]));
  }
  return values;
}

bool ValueRows::has_key_between(const std::string& first, const std::string& end) const {
  return !read_values(*this, over_range(*this, "SELECT 1", end) + " LIMIT 1", first, end).empty();
}

void ValueRows::put(const std::string& key, const std::string& value) const {
  const char* insert = record ? "INSERT INTO record_values VALUES (?1, ?2, ?3, CAST(?4 AS BLOB))"
                                " ON CONFLICT (plugin, record, key)"
                              : "INSERT INTO plugin_data VALUES (?1, ?3, CAST(?4 AS BLOB))"
                                " ON CONFLICT (plugin, key)";
  change_values(*this, std::string{insert} + " DO UPDATE SET value = excluded.value", key, value);
}

void ValueRows::remove(const std::string& key) const {
  change_values(*this, over_key(*this, "DELETE"), key);
}

void ValueRows::remove_prefix(const std::string& prefix) const {
  const std::string end = end_of_prefix(prefix);
  change_values(*this, over_range(*this, "DELETE", end), prefix, end);
}

}  // namespace rampart::server
