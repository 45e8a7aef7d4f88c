#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/storage/leases.hpp"
#include "server/storage/message.hpp"
#include "server/storage/sql.hpp"

namespace rampart::server {

/// What became of a transaction that threw. It is unknown from the loss of a connection until the
/// database can be asked.
enum class Fate : std::uint8_t { rolled_back, unknown, committed };

/// Where the data is: in this server's `rampart.db`, or in the PostgreSQL of a network. The stores
/// are written once, against this.
class Backend {
 public:
  /// These are in bytes. A key is all that names a value.
  struct Limits {
    std::size_t row, key;
  };

  virtual ~Backend() = default;

  /// May throw the fault.
  virtual Sql& sql() = 0;
  /// Throws the fault if that lasts. Otherwise as `Sql::transaction`.
  virtual void transaction(const std::function<void()>& changes) = 0;
  virtual Limits limits() = 0;

  // These matter only where other servers use the database too.

  virtual bool is_shared() const = 0;
  virtual Leases& leases() = 0;
  /// Tells the other servers when the transaction commits.
  virtual void announce(const Message& /*message*/) {}
  /// Keeps other servers from changing scores until the transaction ends.
  virtual void lock_scores() {}
  /// For a write that must not be made twice. It is null where a failure always means a rollback.
  virtual std::shared_ptr<const Fate> fate_of_transaction() { return nullptr; }

  // The rest is upkeep, outside transactions.

  /// What the operator should know of how the database was found.
  virtual std::vector<std::string> notices() const { return {}; }
  /// Mends what keeps it from working, or else sets the fault.
  virtual void keep_ready() = 0;
  virtual std::optional<std::string> fault() const = 0;
  /// Tidies up, if nothing has been written for a while. It is called every second.
  virtual void rest() {}
  /// Empties the write-ahead log, if that is this server's to do.
  virtual void checkpoint() {}
  /// While it is frozen, files are only appended to, so a copy made in any order is sound.
  virtual void set_frozen(bool /*is_frozen*/) {}
  virtual void empty_cache() {}
  /// Gives the next write every chance, since it is the last.
  virtual void prepare_last_try() = 0;
};

}  // namespace rampart::server
