#pragma once

#include <map>
#include <set>

#include "server/storage/leases.hpp"
#include "server/storage/postgres/membership.hpp"
#include "server/storage/postgres/postgres.hpp"

namespace rampart::server {

/// The leases of one server of a network, as rows of `leases`. Each grant has a fencing number that
/// is never used again, and a write commits only while the row still has it. So no clock decides
/// who may write: time only decides when a silent server's rows are free to take.
class SharedLeases final : public Leases {
 public:
  SharedLeases(Postgres& sql, ServerId self) : sql_(sql), self_(self) {}

  void take(const LeaseKey& key, const Holder& holder) override;
  std::optional<Elsewhere> refusal() override;
  void assume(const LeaseKey& key, const Holder& holder) override;
  bool is_in_use(const LeaseKey& key) const override;
  void require(const LeaseKey& key) const override;
  void check_fence(const LeaseKey& key) override;
  bool end(const LeaseKey& key) override;
  std::vector<Subject> subjects_with_ended() const override;
  void release_ended(const Subject& subject) override;
  void doubt_all() override { is_in_doubt_ = true; }
  std::vector<LeaseKey> collect_lost() override;

 private:
  struct Grant {
    Holder holder;
    /// It is 0 while the lease is only assumed.
    std::int64_t fence = 0;
    bool has_ended = false;
  };

  /// Binds the key to `?1` to `?3`, this server to `?4` and `name` to `?5`.
  void run(std::string_view statement, const LeaseKey& key, Sql::Reader reader = {},
           std::string_view name = {});
  /// Changes what this server knows of a lease, until the transaction fails.
  void set(const LeaseKey& key, std::optional<Grant> grant);
  void store(const LeaseKey& key, std::optional<Grant> grant);
  void compare_with_database();

  Postgres& sql_;
  ServerId self_;
  std::map<LeaseKey, Grant> grants_;
  std::set<LeaseKey> ended_, lost_;
  std::optional<Elsewhere> refusal_;
  bool is_in_doubt_ = false;
};

}  // namespace rampart::server
