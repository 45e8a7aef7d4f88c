#include "server/storage/postgres/peer_link.hpp"

#include <fcntl.h>

#include <algorithm>
#include <future>

#include "server/base/log.hpp"
#include "server/storage/postgres/shared_schema.hpp"
#include "server/storage/schema.hpp"

namespace rampart::server {
namespace {

/// It has the others read the list of servers now, and not at their next beat.
constexpr const char* servers_changed = "servers";

}  // namespace

PeerLink::PeerLink(Membership membership, Listener listener)
    : membership_(std::move(membership)),
      listener_(std::move(listener)),
      sql_(membership_.url, application_of(membership_.self.id), [this] { on_connect(); }) {
  std::packaged_task<void()> first{[this] {
    try {
      beat();
    } catch (const std::exception&) {
      watch_.reset();
      throw;
    }
    keep_beating();
  }};
  auto outcome = first.get_future();
  thread_.post(std::move(first));
  outcome.get();
}

PeerLink::~PeerLink() {
  thread_.join();
  try {
    const ServerId self = membership_.self.id;
    sql_.transaction([&] {
      sql_.run("DELETE FROM leases WHERE server = ?", {self});
      sql_.run("DELETE FROM last_commits WHERE server = ?", {self});
      sql_.run("DELETE FROM servers WHERE id = ?", {self});
      notify(sql_, self, {servers_changed});
    });
  } catch (const std::exception& failure) {
    log::warning("Could not leave the network, so this server's leases last until they expire: {}",
                 failure.what());
  }
}

void PeerLink::on_connect() {
  // Nothing that this connection writes need outlast a crash of the database.
  sql_.run_script("LISTEN rampart; SET synchronous_commit = off");
  check_shared_schema(sql_);
  was_away_ = true;
  patient_until_ = patient_until_ ? Clock::now() + membership_.lease : Clock::time_point{};
  watch_.reset();
  socket_ = Descriptor{fcntl(sql_.descriptor(), F_DUPFD_CLOEXEC, 0)};
  watch_.emplace(thread_, socket_.get());
  watch();
}

void PeerLink::watch() {
  watch_->when_readable([this] {
    watch();
    attempt([] {});
  });
}

void PeerLink::attempt(const std::function<void()>& step) try {
  step();
  for (auto payloads = sql_.notifications(); !payloads.empty(); payloads = sql_.notifications()) {
    std::vector<Message> messages;
    for (const std::string& payload : payloads) {
      if (auto message = decode_message(payload)) messages.push_back(std::move(*message));
    }
    const bool has_news = std::ranges::count(messages, servers_changed, &Message::topic) > 0;
    listener_.on_messages(std::move(messages));
    if (has_news) take_census();
  }
} catch (const std::exception& failure) {
  if (sql_.fault()) {
    watch_.reset();
    socket_ = Descriptor{};
  }
  was_away_ = true;
  if (std::exchange(is_out_, true)) return;
  log::error("The shared database is away, so logins are refused and saves wait: {}",
             failure.what());
  listener_.on_outage();
}

void PeerLink::send(Message message) {
  thread_.post([this, message = std::move(message)] {
    if (!is_out_) attempt([&] { notify(sql_, membership_.self.id, message); });
  });
}

void PeerLink::keep_beating() {
  attempt([this] { beat(); });
  const Clock::duration period = Clock::duration{membership_.lease} / 5;
  timer_.after(std::min<Clock::duration>(period, std::chrono::seconds{1}),
               [this] { keep_beating(); });
}

void PeerLink::beat() {
  const auto& [id, name, address] = membership_.self;
  const std::int64_t seconds = membership_.lease.count();
  const auto renewed = sql_.query(
      "UPDATE servers SET expires = now() + ?2 * interval '1 s' WHERE id = ?1 RETURNING 1",
      {id, seconds});
  if (renewed.empty()) {
    was_away_ = true;
    sql_.run("INSERT INTO servers VALUES (?, ?, ?, ?, ?, now(), now() + ? * interval '1 s')",
             {id, name, address, RAMPART_VERSION, std::int64_t{schema_version}, seconds});
    notify(sql_, id, {servers_changed});
  }
  if (Clock::now() >= patient_until_) remove_expired();
  take_census();
  if (std::exchange(is_out_, false)) log::info("The shared database is back");
}

// Ending a frozen server's connections frees its locks and its share of the notifications.
void PeerLink::remove_expired() {
  const auto gone = sql_.query(
      "DELETE FROM servers WHERE expires < now()"
      " AND pg_postmaster_start_time() < now() - ? * interval '1 s' RETURNING id, name",
      {std::int64_t{membership_.lease.count()}});
  for (const Sql::Row& server : gone) {
    log::warning("The server {} has fallen silent, so others may take over what it held",
                 server[1]);
    sql_.run(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE application_name = ? AND usename = current_user",
        {application_of(std::stoll(server[0]))});
    notify(sql_, membership_.self.id, {servers_changed});
  }
}

// A server that was killed stays listed until its lease ends, but has no connection.
void PeerLink::warn_of_namesakes(const std::vector<Peer>& servers) {
  const Peer& self = membership_.self;
  for (const Peer& other : servers) {
    if (other.id == self.id || other.name != self.name) continue;
    if (std::ranges::count(servers_, other) > 0) continue;
    const auto connections = sql_.query("SELECT 1 FROM pg_stat_activity WHERE application_name = ?",
                                        {application_of(other.id)});
    if (connections.empty()) continue;
    log::warning(
        "Another server of the network is called {} too, so a proxy cannot tell the two apart; "
        "give each a network-name of its own",
        self.name);
  }
}

void PeerLink::take_census() {
  Census census;
  for (auto& row : sql_.query("SELECT id, name, address FROM servers ORDER BY joined, id")) {
    census.servers.push_back({std::stoll(row[0]), std::move(row[1]), std::move(row[2])});
  }
  if (census.servers == servers_ && !was_away_) return;
  for (auto& row : sql_.query("SELECT subject, player_name, server FROM leases"
                              " JOIN servers ON id = server WHERE kind = 0")) {
    census.players.emplace_back(Profile{Uuid::parse(row[0]).value(), std::move(row[1])},
                                std::stoll(row[2]));
  }
  warn_of_namesakes(census.servers);
  servers_ = census.servers;
  listener_.on_census(std::move(census), std::exchange(was_away_, false));
}

}  // namespace rampart::server
