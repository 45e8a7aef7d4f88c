#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/host/access/list_entry.hpp"

namespace rampart::server {

/// Finds entries by UUID and by name. It is a hash table in two arrays, since it is built anew
/// after each change.
class ListIndex {
 public:
  ListIndex() : ListIndex(std::span<const ListEntry>{}) {}
  explicit ListIndex(std::span<const ListEntry> entries);

  /// Returns the places of the player's entries, in order. `entries` must be those that it was
  /// built from.
  std::vector<std::size_t> places_of(const Profile& player,
                                     std::span<const ListEntry> entries) const;

 private:
  /// Entry `n` has the link `2n` for its UUID and `2n + 1` for its name. A bucket holds its latest
  /// link, and each link the one before it.
  std::vector<std::uint32_t> buckets_, earlier_;
};

}  // namespace rampart::server
