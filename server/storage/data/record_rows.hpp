#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "plugins/api/records.hpp"
#include "server/storage/data/value_rows.hpp"

namespace rampart::server {

/// One record, as the disk has it.
struct RecordRows {
  std::optional<RecordInfo> info() const;
  ValueRows values() const { return {backend, plugin, id}; }

  /// Creates the record if it is missing. Without a summary, it keeps the one that it has.
  void put(const std::optional<std::string>& summary) const;
  /// No note ends the ownership.
  void set_owner(Uuid owner, const std::optional<std::string>& note) const;
  void remove() const;

  Backend& backend;
  std::string_view plugin, id;
};

std::set<std::string> record_ids(Sql& sql, std::string_view plugin, const std::string& prefix);
std::set<std::string> record_ids(Sql& sql, std::string_view plugin, Uuid owner);

}  // namespace rampart::server
