#include "server/storage/postgres/shared_database.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "server/storage/postgres/shared_schema.hpp"

namespace rampart::server {

SharedDatabase::SharedDatabase(const Membership& membership) try
    : self_(membership.self.id),
      sql_(membership.url, application_of(self_), [this] { on_connect(); }),
      leases_(sql_, self_) {
  sql_.connect();
} catch (const std::exception& failure) {
  throw std::runtime_error(fmt::format("cannot open the shared database: {}", failure.what()));
}

void SharedDatabase::on_connect() {
  migrate(sql_);
  leases_.doubt_all();
  if (!last_fate_ || *last_fate_ != Fate::unknown) return;
  // Unlike a read, this waits for a commit that is still under way.
  const auto rows = sql_.query(
      "INSERT INTO last_commits VALUES (?, 0)"
      " ON CONFLICT (server) DO UPDATE SET number = last_commits.number RETURNING number",
      {self_});
  *last_fate_ =
      std::stoll(rows.at(0).at(0)) == commit_number_ ? Fate::committed : Fate::rolled_back;
}

void SharedDatabase::transaction(const std::function<void()>& changes) {
  if (!sql_.in_transaction()) has_fate_ = false;
  sql_.transaction(changes);
}

std::shared_ptr<const Fate> SharedDatabase::fate_of_transaction() {
  if (std::exchange(has_fate_, true)) return last_fate_;
  last_fate_ = std::make_shared<Fate>(Fate::rolled_back);
  sql_.on_rollback([this] {
    if (sql_.fault()) *last_fate_ = Fate::unknown;
  });
  sql_.run(
      "INSERT INTO last_commits VALUES (?, ?)"
      " ON CONFLICT (server) DO UPDATE SET number = excluded.number",
      {self_, ++commit_number_});
  return last_fate_;
}

// A value may have 1 GB, but a statement must fit into that too. An entry of an index has 2,704 B.
Backend::Limits SharedDatabase::limits() {
  return {.row = 500'000'000, .key = 2000};
}

void SharedDatabase::keep_ready() try { sql_.connect(); } catch (const std::runtime_error&) {
  // The connection keeps the cause as its fault.
  return;
}

}  // namespace rampart::server
