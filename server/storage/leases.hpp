#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/storage/subject.hpp"

namespace rampart::server {

/// Names a player, or one record of a plugin.
struct LeaseKey {
  Subject subject;
  std::string record;

  auto operator<=>(const LeaseKey&) const = default;
};

/// Names the other server that holds a lease. The name is empty while the lease changes hands.
struct Elsewhere {
  std::string server;
};
template <class Value>
using OrElsewhere = std::variant<Value, Elsewhere>;

/// Which players and records this server may write. This class itself is for a server with a
/// database of its own, which holds them all and never loses one.
class Leases {
 public:
  struct Holder {
    /// It is empty for a record.
    std::string player_name;
    /// It runs on the storage thread once another server has taken over.
    std::function<void()> on_loss;
  };

  virtual ~Leases() = default;

  /// Asks for a lease without waiting for the answer, so that reads can share the round trip. If it
  /// is granted, they see all that the last holder wrote.
  virtual void take(const LeaseKey& /*key*/, const Holder& /*holder*/) {}
  /// Answers the last `take`, with nothing if it was granted.
  virtual std::optional<Elsewhere> refusal() { return std::nullopt; }
  /// For a new record, which no other server can know of. Its first write takes the lease.
  virtual void assume(const LeaseKey& /*key*/, const Holder& /*holder*/) {}

  /// Whether it was taken, and has not ended.
  virtual bool is_in_use(const LeaseKey& /*key*/) const { return false; }
  /// Throws unless this server holds it, as far as it knows.
  virtual void require(const LeaseKey& /*key*/) const {}
  /// Makes the transaction fail unless the database agrees. No server takes over before its end.
  virtual void check_fence(const LeaseKey& /*key*/) {}

  /// Marks it to be released with the next write to its subject, or by `release_ended`. Returns
  /// whether there is anything to release.
  virtual bool end(const LeaseKey& /*key*/) { return false; }
  virtual std::vector<Subject> subjects_with_ended() const { return {}; }
  /// Within a transaction, and only if no write to `subject` waits beyond that.
  virtual void release_ended(const Subject& /*subject*/) {}

  /// Has the next `collect_lost` compare all leases with the database.
  virtual void doubt_all() {}
  /// Outside a transaction. Forgets the leases that were lost, and tells their holders.
  virtual std::vector<LeaseKey> collect_lost() { return {}; }
};

}  // namespace rampart::server
