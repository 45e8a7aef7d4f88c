#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plugins/api/stored.hpp"
#include "server/storage/backend.hpp"

namespace rampart::server {

/// The values of one plugin, or of one of its records, as the disk has them.
struct ValueRows {
  std::optional<std::string> get(const std::string& key) const;
  StoredValues get_all(const std::string& prefix) const;
  /// From `first` to just before `end`. An empty `end` sets no bound.
  bool has_key_between(const std::string& first, const std::string& end) const;

  void put(const std::string& key, const std::string& value) const;
  void remove(const std::string& key) const;
  void remove_prefix(const std::string& prefix) const;

  Backend& backend;
  std::string_view plugin;
  std::optional<std::string_view> record;
};

}  // namespace rampart::server
