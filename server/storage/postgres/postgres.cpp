#include "server/storage/postgres/postgres.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <array>
#include <cerrno>
#include <ranges>
#include <stdexcept>

#include "server/base/log.hpp"
#include "server/storage/postgres/url.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::milliseconds pause_between_tries{500};
constexpr int patience_ms = 10'000;
// This bounds the memory that a pipeline takes.
constexpr std::size_t longest_pipeline = 2048;

// A frozen server's transaction ends before another server gives up waiting for its locks. Every
// statement has an index, and a plan that was made for an empty table must not outlast that.
constexpr const char* session_settings =
    "SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '7s';"
    " SET default_transaction_isolation = 'read committed'; SET enable_seqscan = off;"
    " SET jit = off; SET client_encoding = 'UTF8'";

std::string first_line(std::string_view text) {
  return std::string{text.substr(0, text.find('\n'))};
}

std::string error_in(const PGresult* result) {
  const char* primary = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  return first_line(primary != nullptr ? primary : PQresultErrorMessage(result));
}

bool polls(int descriptor, int events, int timeout_ms) {
  pollfd wanted{descriptor, static_cast<short>(events), 0};
  int ready = 0;
  do {
    ready = poll(&wanted, 1, timeout_ms);
  } while (ready < 0 && errno == EINTR);
  return ready > 0;
}

}  // namespace

Postgres::Postgres(std::string url, std::string application, std::function<void()> on_connect)
    : url_(std::move(url)),
      application_(std::move(application)),
      on_connect_(std::move(on_connect)),
      connection_(nullptr, PQfinish) {
  check_database_url(url_);
}

// The connection.

void Postgres::connect() {
  if (is_opening_) return check(connection_ != nullptr);
  if (connection_ && !polls(descriptor(), POLLRDHUP, 0)) return;
  if (Clock::now() < next_try_) throw std::runtime_error(fault_);
  is_opening_ = true;
  try {
    open();
    is_opening_ = false;
  } catch (const std::exception& failure) {
    is_opening_ = false;
    next_try_ = Clock::now() + pause_between_tries;
    hang_up(failure.what());
  }
}

void Postgres::open() {
  // The URL takes the place of `dbname`, and overrides the values before it.
  const std::array<const char*, 4> keys{"connect_timeout", "dbname", "application_name", nullptr};
  const std::array<const char*, 4> values{"3", url_.c_str(), application_.c_str(), nullptr};
  statements_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  PGconn* connection = connection_.get();
  check(PQstatus(connection) == CONNECTION_OK);
  // By default libpq prints notices past the log.
  PQsetNoticeProcessor(connection, [](void*, const char*) {}, nullptr);
  check(PQsetnonblocking(connection, 1) == 0);
  check(PQenterPipelineMode(connection));
  run_script(session_settings);
  if (on_connect_) on_connect_();
}

std::optional<std::string> Postgres::fault() const {
  return connection_ ? std::nullopt : std::optional{fault_};
}

int Postgres::descriptor() const {
  return PQsocket(connection_.get());
}

void Postgres::check(int succeeded) {
  if (succeeded != 0) return;
  hang_up(connection_ ? "PostgreSQL: " + first_line(PQerrorMessage(connection_.get())) : fault_);
}

void Postgres::hang_up(const std::string& cause) {
  fault_ = cause;
  connection_.reset();
  expected_.clear();
  fail(fault_);
}

void Postgres::fail(const std::string& cause) {
  if (depth_ > 0 && !failure_) failure_ = cause;
  throw std::runtime_error(cause);
}

std::vector<std::string> Postgres::notifications() {
  check(connection_ && PQconsumeInput(connection_.get()) != 0);
  std::vector<std::string> payloads;
  using Notification = std::unique_ptr<PGnotify, void (*)(void*)>;
  while (const Notification next{PQnotifies(connection_.get()), PQfreemem}) {
    payloads.emplace_back(next->extra);
  }
  return payloads;
}

// Statements.

void Postgres::submit(std::string_view sql, Parameters parameters, Reader reader) {
  if (failure_) throw std::runtime_error(*failure_);
  if (depth_ == 0) connect();
  send(sql, parameters, std::move(reader));
  if (depth_ == 0 || expected_.size() >= longest_pipeline) wait();
}

const Postgres::Statement& Postgres::prepared(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second;
  auto [text, sources] = number_parameters(sql);
  std::string name = 's' + std::to_string(++statements_made_);
  check(PQsendPrepare(connection_.get(), name.c_str(), text.c_str(), 0, nullptr));
  expected_.push_back({.prepared = std::string{sql}});
  return statements_.emplace(sql, Statement{std::move(name), std::move(sources)}).first->second;
}

// The binary format of both text and bytea is the bytes themselves, so one kind of parameter serves
// both. Numbers go as text, which fits a column of any width.
void Postgres::send(std::string_view sql, Parameters parameters, Reader reader) {
  const auto& [name, sources] = prepared(sql);
  const std::size_t count = sources.size();
  std::vector<std::string> numbers(count);
  std::vector<const char*> values(count);
  std::vector<int> lengths(count), is_binary(count);
  for (std::size_t at = 0; at < count; ++at) {
    if (sources[at] >= parameters.size()) fail("a parameter is missing");
    if (const auto* bytes = std::get_if<std::string_view>(&parameters[sources[at]])) {
      values[at] = bytes->empty() ? "" : bytes->data();
      lengths[at] = static_cast<int>(bytes->size());
      is_binary[at] = 1;
    } else {
      numbers[at] = std::to_string(std::get<std::int64_t>(parameters[sources[at]]));
      values[at] = numbers[at].c_str();
    }
  }
  check(PQsendQueryPrepared(connection_.get(), name.c_str(), static_cast<int>(count), values.data(),
                            lengths.data(), is_binary.data(), 1));
  expected_.push_back({std::move(reader)});
}

Postgres::Result Postgres::next_result() {
  PGconn* connection = connection_.get();
  while (PQisBusy(connection) != 0) {
    const int unsent = PQflush(connection);
    check(unsent >= 0);
    // A flush may have read the answer.
    if (PQisBusy(connection) == 0) break;
    if (!polls(descriptor(), unsent > 0 ? POLLIN | POLLOUT : POLLIN, patience_ms)) {
      hang_up("PostgreSQL does not answer");
    }
    check(PQconsumeInput(connection));
  }
  check(PQstatus(connection) == CONNECTION_OK);
  return {PQgetResult(connection), PQclear};
}

void Postgres::wait() {
  if (expected_.empty()) return;
  check(PQpipelineSync(connection_.get()));
  std::optional<std::string> error;
  for (const auto& [reader, prepared] : std::exchange(expected_, {})) {
    const Result result = next_result();
    // A null result ends those of one statement.
    check(result && !next_result());
    const ExecStatusType status = PQresultStatus(result.get());
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
      if (prepared) statements_.erase(*prepared);
      if (!error) error = "PostgreSQL: " + error_in(result.get());
    } else if (reader && !error && !failure_) {
      try {
        reader(rows_of(*result));
      } catch (const std::exception& failure) {
        error = failure.what();
      }
    }
  }
  // Outside a transaction, the commit comes with the end of the pipeline and may fail there.
  if (const Result end = next_result(); PQresultStatus(end.get()) != PGRES_PIPELINE_SYNC) {
    hang_up("PostgreSQL: " + error_in(end.get()));
  }
  if (error) fail(*error);
}

void Postgres::run_script(const char* sql) {
  if (depth_ == 0) connect();
  wait();
  check(PQexitPipelineMode(connection_.get()));
  check(PQsendQuery(connection_.get(), sql));
  std::optional<std::string> error;
  while (const Result result = next_result()) {
    if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) error = error_in(result.get());
  }
  check(PQenterPipelineMode(connection_.get()));
  if (error) fail("PostgreSQL: " + *error);
}

// Transactions.

void Postgres::transaction(const std::function<void()>& changes) {
  if (failure_) throw std::runtime_error(*failure_);
  const bool is_outermost = depth_ == 0;
  if (is_outermost) connect();
  ++depth_;
  try {
    if (is_outermost) run("BEGIN", {});
    changes();
    if (is_outermost) {
      // A reader may yet object, so the commit cannot share their round trip.
      wait();
      query("COMMIT");
      undo_.clear();
    }
    --depth_;
  } catch (...) {
    if (!failure_) failure_ = log::current_failure();
    if (is_outermost) roll_back();
    --depth_;
    throw;
  }
}

void Postgres::roll_back() {
  const auto went_well = [](const auto& step) {
    try {
      step();
      return true;
    } catch (const std::runtime_error&) {
      return false;
    }
  };
  // What is still in the pipeline may fail too, which changes nothing.
  went_well([&] { wait(); });
  // Hanging up rolls back as well.
  if (connection_ && !went_well([&] { run_script("ROLLBACK"); })) connection_.reset();
  failure_.reset();
  const auto steps = std::exchange(undo_, {});
  for (const auto& undo : std::views::reverse(steps)) undo();
}

void Postgres::on_rollback(std::function<void()> undo) {
  if (depth_ > 0) undo_.push_back(std::move(undo));
}

}  // namespace rampart::server
