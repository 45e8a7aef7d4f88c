#pragma once

#include "server/storage/backend.hpp"
#include "server/storage/postgres/membership.hpp"
#include "server/storage/postgres/postgres.hpp"
#include "server/storage/postgres/shared_leases.hpp"

namespace rampart::server {

/// The PostgreSQL database of a network, as one of its servers uses it.
class SharedDatabase final : public Backend {
 public:
  /// Connects, and creates or migrates the tables. Throws std::runtime_error if it cannot.
  explicit SharedDatabase(const Membership& membership);

  Postgres& sql() override { return sql_; }
  void transaction(const std::function<void()>& changes) override;
  Limits limits() override;

  bool is_shared() const override { return true; }
  Leases& leases() override { return leases_; }
  void announce(const Message& message) override { notify(sql_, self_, message); }
  void lock_scores() override { sql_.run("SELECT lock_scores()", {}); }
  std::shared_ptr<const Fate> fate_of_transaction() override;

  void keep_ready() override;
  std::optional<std::string> fault() const override { return sql_.fault(); }
  void prepare_last_try() override { sql_.allow_try(); }

 private:
  void on_connect();

  ServerId self_;
  Postgres sql_;
  SharedLeases leases_;
  /// This is the fate of the last transaction that was asked for one, which has `commit_number_`.
  std::shared_ptr<Fate> last_fate_;
  std::int64_t commit_number_ = 0;
  bool has_fate_ = false;
};

}  // namespace rampart::server
