#include "server/storage/postgres/shared_leases.hpp"

#include <stdexcept>

#include "server/base/log.hpp"

namespace rampart::server {
namespace {

// It neither locks nor waits for a live holder's row. Two servers that swap players would deadlock.
constexpr std::string_view take_lease = R"(
  WITH taken_over AS (
    UPDATE leases SET server = ?4, player_name = ?5, fence = DEFAULT
    WHERE (kind, subject, record) = (
      SELECT kind, subject, record FROM leases WHERE (kind, subject, record) = (?1, ?2, ?3)
        AND (server = ?4 OR NOT EXISTS (SELECT 1 FROM servers WHERE id = server))
      FOR UPDATE SKIP LOCKED)
    RETURNING fence
  ), made AS (
    INSERT INTO leases SELECT ?1, ?2, ?3, ?4, ?5
    WHERE NOT EXISTS (SELECT 1 FROM leases WHERE (kind, subject, record) = (?1, ?2, ?3))
    ON CONFLICT DO NOTHING RETURNING fence)
  SELECT coalesce((SELECT fence FROM taken_over), (SELECT fence FROM made)),
    (SELECT name FROM servers JOIN leases ON id = server
     WHERE (kind, subject, record) = (?1, ?2, ?3)))";

// If the record exists, an earlier try has taken the lease, and it may have passed on since.
constexpr std::string_view take_assumed_lease =
    "INSERT INTO leases SELECT ?1, ?2, ?3, ?4, ''"
    " WHERE NOT EXISTS (SELECT 1 FROM records WHERE plugin = ?2 AND record = ?3)"
    " ON CONFLICT DO NOTHING";
constexpr std::string_view lock_own_lease =
    "SELECT fence FROM leases WHERE (kind, subject, record, server) = (?1, ?2, ?3, ?4) FOR UPDATE";
constexpr std::string_view delete_own_lease =
    "DELETE FROM leases WHERE (kind, subject, record, server) = (?1, ?2, ?3, ?4)";

constexpr const char* lease_is_lost = "another server has taken it over";

bool is_player(const LeaseKey& key) {
  return std::get<0>(key.subject) == SubjectKind::player;
}

const std::string& name_in(const LeaseKey& key) {
  return std::get<1>(key.subject);
}

}  // namespace

void SharedLeases::run(std::string_view statement, const LeaseKey& key, Sql::Reader reader,
                       std::string_view name) {
  const auto kind = static_cast<std::int64_t>(std::get<0>(key.subject));
  sql_.run(statement, {kind, name_in(key), key.record, self_, name}, std::move(reader));
}

void SharedLeases::store(const LeaseKey& key, std::optional<Grant> grant) {
  grants_.erase(key);
  ended_.erase(key);
  if (!grant) return;
  if (grant->has_ended) ended_.insert(key);
  grants_.emplace(key, std::move(*grant));
}

void SharedLeases::set(const LeaseKey& key, std::optional<Grant> grant) {
  std::optional<Grant> before;
  if (const auto found = grants_.find(key); found != grants_.end()) before = found->second;
  sql_.on_rollback([this, key, before = std::move(before)] { store(key, before); });
  store(key, std::move(grant));
}

void SharedLeases::take(const LeaseKey& key, const Holder& holder) {
  refusal_.reset();
  // Writes may wait under a lease that is yet to be released, and those must not get a new number.
  if (grants_.contains(key)) {
    check_fence(key);
    return set(key, Grant{holder, grants_.at(key).fence});
  }
  const auto note_answer = [this, key, holder](Sql::Rows rows) {
    Sql::Row& answer = rows.at(0);
    if (answer[0].empty()) {
      refusal_ = Elsewhere{std::move(answer[1])};
    } else {
      set(key, Grant{holder, std::stoll(answer[0])});
    }
  };
  run(take_lease, key, note_answer, holder.player_name);
}

std::optional<Elsewhere> SharedLeases::refusal() {
  sql_.wait();
  return refusal_;
}

void SharedLeases::assume(const LeaseKey& key, const Holder& holder) {
  set(key, Grant{holder});
}

bool SharedLeases::is_in_use(const LeaseKey& key) const {
  return grants_.contains(key) && !ended_.contains(key);
}

void SharedLeases::require(const LeaseKey& key) const {
  if (!grants_.contains(key) || lost_.contains(key)) throw std::runtime_error(lease_is_lost);
}

void SharedLeases::check_fence(const LeaseKey& key) {
  require(key);
  const std::int64_t fence = grants_.at(key).fence;
  if (fence == 0) run(take_assumed_lease, key);
  run(lock_own_lease, key, [this, key, fence](const Sql::Rows& rows) {
    if (rows.empty() || (fence != 0 && std::stoll(rows[0][0]) != fence)) {
      lost_.insert(key);
      throw std::runtime_error(lease_is_lost);
    }
    if (const auto own = grants_.find(key); fence == 0 && own != grants_.end()) {
      set(key, Grant{own->second.holder, std::stoll(rows[0][0]), own->second.has_ended});
    }
  });
}

bool SharedLeases::end(const LeaseKey& key) {
  const auto own = grants_.find(key);
  if (own == grants_.end()) return false;
  set(key, Grant{own->second.holder, own->second.fence, true});
  return true;
}

std::vector<Subject> SharedLeases::subjects_with_ended() const {
  std::vector<Subject> subjects;
  for (const LeaseKey& key : ended_) {
    if (subjects.empty() || subjects.back() != key.subject) subjects.push_back(key.subject);
  }
  return subjects;
}

void SharedLeases::release_ended(const Subject& subject) {
  for (auto next = ended_.lower_bound({subject});
       next != ended_.end() && next->subject == subject;) {
    const LeaseKey key = *next++;
    run(delete_own_lease, key);
    if (is_player(key)) notify(sql_, self_, {topics::player_released, {name_in(key)}});
    set(key, std::nullopt);
  }
}

// A commit whose answer was lost may have taken a lease that nobody here knows of.
void SharedLeases::compare_with_database() {
  std::map<LeaseKey, std::int64_t> stored;
  for (auto& row :
       sql_.query("SELECT kind, subject, record, fence FROM leases WHERE server = ?", {self_})) {
    const Subject subject{static_cast<SubjectKind>(std::stoi(row[0])), row[1], ""};
    stored.emplace(LeaseKey{subject, std::move(row[2])}, std::stoll(row[3]));
  }
  for (const auto& [key, grant] : grants_) {
    const auto row = stored.find(key);
    if (grant.fence != 0 && (row == stored.end() || row->second != grant.fence)) lost_.insert(key);
  }
  for (const auto& [key, fence] : stored) {
    if (!grants_.contains(key)) store(key, Grant{{}, fence, true});
  }
}

std::vector<LeaseKey> SharedLeases::collect_lost() {
  if (is_in_doubt_ && !sql_.fault()) {
    try {
      compare_with_database();
      is_in_doubt_ = false;
    } catch (const std::runtime_error&) {
      // The next call tries again, and meanwhile each write checks its own lease.
      is_in_doubt_ = true;
    }
  }
  std::vector<LeaseKey> keys;
  for (const LeaseKey& key : std::exchange(lost_, {})) {
    const auto own = grants_.find(key);
    if (own == grants_.end()) continue;
    const Grant grant = own->second;
    store(key, std::nullopt);
    keys.push_back(key);
    // The row may still name this server, with the number of a commit whose answer was lost.
    is_in_doubt_ = true;
    log::warning(
        "The lease on {} has ended, so what this server had not yet saved of it is dropped",
        is_player(key) ? grant.holder.player_name
                       : "the record " + key.record + " of " + name_in(key));
    if (grant.holder.on_loss && !grant.has_ended) grant.holder.on_loss();
  }
  return keys;
}

}  // namespace rampart::server
