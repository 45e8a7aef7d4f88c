#pragma once

#include <functional>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/storage/changes.hpp"

namespace rampart::server {

/// Makes changes, and keeps those that the database refuses until it takes them. What waits for one
/// subject is merged, so it is never larger than the data that it changes.
///
/// All that waits has a bound, past which the server must end what causes writes. As much again is
/// left for the last saves of that. Beyond it, a plugin's write that fails is not kept.
class WaitingWrites {
 public:
  explicit WaitingWrites(Backend& backend) : backend_(backend) {}

  /// If it throws, the change waits. One that adds to a larger change which waits is not even tried
  /// before the next `retry`, so that its cost does not depend on that.
  void write(Change change);
  /// Writes what waits for `subject`, if anything does, or throws.
  void settle(const Subject& subject);
  void settle_all(const std::function<bool(const Subject&)>& matches);
  /// Tries all that waits, outside a transaction, and throws if any of it fails. After
  /// `most_failures` it leaves the rest to the next call.
  void retry(std::size_t most_failures);

  const Change* find(const Subject& subject) const;
  bool is_empty() const { return changes_.empty(); }
  /// When a change to a list was last dropped in favour of another server's.
  Clock::time_point last_overtaken() const { return last_overtaken_; }
  /// Names what waits, and what was not kept.
  std::vector<std::string> describe() const;

  void set_bound(std::size_t bytes) { bound_ = bytes; }
  bool is_past_bound() const { return !is_empty() && bytes_ > bound_; }
  /// Counts what waits anew. Between two calls, a write that replaces another counts twice.
  void measure();

  /// Drops what waits for one player or record.
  void forget(const LeaseKey& key);
  void clear() { changes_.clear(); }

 private:
  /// A change that comes late must not undo what other servers have confirmed since.
  enum class Timing : std::uint8_t { prompt, late };

  void commit(Change& change, Timing timing);
  void write_or_drop(const Subject& subject, Change change);

  Backend& backend_;
  std::map<Subject, Change> changes_;
  std::size_t bytes_ = 0, measured_bytes_ = 0, bound_ = std::numeric_limits<std::size_t>::max();
  std::set<Subject> dropped_;
  Clock::time_point last_overtaken_ = Clock::time_point::min();
  std::string latest_cause_;
  /// The next retry starts after it, so that subjects which keep failing starve no others.
  Subject last_tried_;
};

}  // namespace rampart::server
