#pragma once

#include <set>

#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/reading/entry.hpp"

namespace rampart::refuge {

/// Reads the ids by which the files name each other's entries, and fails at one that is unknown.
class References {
 public:
  enum class Sort : std::uint8_t { item, part, recipe, table, survivor, creature };

  /// Makes the keys of `entries` known. An item is also a part.
  void declare(Sort sort, const Entry& entries);

  std::string value(Sort sort, const Entry& entry) const;
  std::string key(Sort sort, const Entry& entry) const;
  // These two read what may be left out.
  std::vector<std::string> list(Sort sort, const std::optional<Entry>& entries) const;
  /// Reads `{id: count, ...}`.
  std::vector<Amount> amounts(Sort sort, const std::optional<Entry>& entries) const;

 private:
  std::string checked(Sort sort, const Entry& entry, std::string id) const;

  std::set<std::pair<Sort, std::string>> known_;
};

}  // namespace rampart::refuge
