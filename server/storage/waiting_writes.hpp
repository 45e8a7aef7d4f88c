#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/storage/changes.hpp"

namespace rampart::server {

/// Makes changes, and keeps those that the database refuses until it takes them. What waits for one
/// subject is merged, so it is never larger than the data that it changes.
class WaitingWrites {
 public:
  explicit WaitingWrites(Backend& backend) : backend_(backend) {}

  /// If it throws, the change waits. One that adds to a larger change which waits is not even tried
  /// before the next `retry`, so that its cost does not depend on that.
  void write(Change change);
  /// Writes what waits for `subject`, if anything does, or throws.
  void settle(const Subject& subject);
  /// Tries all that waits, outside a transaction, and throws if any of it fails. After
  /// `most_failures` it leaves the rest to the next call.
  void retry(std::size_t most_failures);

  const Change* find(const Subject& subject) const;
  bool is_empty() const { return changes_.empty(); }
  std::vector<std::string> describe() const;

  /// Drops what waits for one player or record.
  void forget(const LeaseKey& key);
  void clear() { changes_.clear(); }

 private:
  void commit(const Change& change);

  Backend& backend_;
  std::map<Subject, Change> changes_;
  std::string latest_cause_;
  /// The next retry starts after it, so that subjects which keep failing starve no others.
  Subject last_tried_;
};

}  // namespace rampart::server
