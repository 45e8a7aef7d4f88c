#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "server/base/loop.hpp"
#include "server/storage/postgres/wire_format.hpp"
#include "server/storage/sql.hpp"

struct pg_conn;

namespace rampart::server {

/// A connection to PostgreSQL that sends statements in a pipeline. It connects when it is first
/// used, and again between two transactions if it has been cut. No call waits without a limit.
class Postgres final : public Sql {
 public:
  /// `on_connect` may run statements, and refuse the connection by throwing.
  Postgres(std::string url, std::string application, std::function<void()> on_connect = {});

  void submit(std::string_view sql, Parameters parameters, Reader reader) override;
  void wait() override;
  /// An inner one has no savepoint, since many of those slow the whole database down. So any
  /// failure ends the outermost.
  void transaction(const std::function<void()>& changes) override;
  bool in_transaction() const override { return depth_ > 0 && !failure_; }
  /// `undo` runs if the current transaction fails, the latest first. Outside one it never runs.
  void on_rollback(std::function<void()> undo);
  /// Runs statements without parameters, when nothing else is under way.
  void run_script(const char* sql);

  /// Throws unless there is a connection afterwards. For a while after a try has failed, it throws
  /// at once, so that a queue of jobs does not wait one by one.
  void connect();
  void allow_try() { next_try_ = {}; }
  /// Why there is no connection.
  std::optional<std::string> fault() const;
  int descriptor() const;
  /// Takes the payloads that have come, without waiting.
  std::vector<std::string> notifications();

 private:
  struct Statement {
    std::string name;
    std::vector<std::size_t> sources;
  };
  /// Stands for one result that is yet to come.
  struct Expected {
    Reader reader;
    /// If it is the result of preparing a statement, this is that statement's key.
    std::optional<std::string> prepared;
  };
  using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  void open();
  const Statement& prepared(std::string_view sql);
  void send(std::string_view sql, Parameters parameters, Reader reader);
  Result next_result();
  void roll_back();
  /// Hangs up and throws unless a call of libpq has `succeeded`.
  void check(int succeeded);
  [[noreturn]] void hang_up(const std::string& cause);
  [[noreturn]] void fail(const std::string& cause);

  std::string url_, application_;
  std::function<void()> on_connect_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  std::string fault_ = "not connected yet";
  Clock::time_point next_try_;
  bool is_opening_ = false;
  std::map<std::string, Statement, std::less<>> statements_;
  std::uint64_t statements_made_ = 0;
  std::deque<Expected> expected_;
  int depth_ = 0;
  /// Once the transaction has failed, every statement throws this until the outermost has ended.
  std::optional<std::string> failure_;
  std::vector<std::function<void()>> undo_;
};

}  // namespace rampart::server
