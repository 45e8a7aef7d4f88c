#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/storage/data/value_rows.hpp"

namespace rampart::server {

/// What any number of writes to one set of `ValueRows` come to.
class ValueChanges {
 public:
  ValueChanges() = default;
  /// No write may still have an encoder.
  explicit ValueChanges(const std::vector<Write>& writes);

  std::size_t parts() const { return prefixes_.size() + values_.size(); }
  std::size_t bytes() const;
  void absorb(ValueChanges later, const ValueRows& rows);
  void forget(const std::string& key) { values_.erase(key); }
  void write(const ValueRows& rows) const;
  std::vector<std::string> describe() const;
  /// The keys that it changes, or none if it removes a prefix.
  std::vector<std::string> keys() const;

  /// What the key will hold, given what the disk has.
  std::optional<std::string> applied_to(const std::string& key,
                                        std::optional<std::string> stored) const;
  /// The same for all keys that start with `prefix`.
  StoredValues applied_to(const std::string& prefix, StoredValues stored) const;

 private:
  bool removes_by_prefix(const std::string& key) const;
  void remove_prefix(const std::string& prefix, bool is_on_disk);

  /// These are removed before the values are written. None starts with another.
  std::set<std::string> prefixes_;
  /// No value removes the key.
  std::map<std::string, std::optional<std::string>> values_;
};

}  // namespace rampart::server
