#include "server/storage/sqlite.hpp"

#include <sqlite3.h>

#include <stdexcept>
#include <system_error>

#include "server/storage/disk.hpp"

namespace rampart::server {
namespace {

// Long enough for an operator's own sqlite3 shell to finish a write.
constexpr int busy_timeout_ms = 2000;

int bind(sqlite3_stmt* statement, int index, std::int64_t number) {
  return sqlite3_bind_int64(statement, index, number);
}

int bind(sqlite3_stmt* statement, int index, std::string_view text) {
  return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

/// Also lets go of the parameters, which are the caller's.
int rewind(sqlite3_stmt* statement) {
  sqlite3_reset(statement);
  return sqlite3_clear_bindings(statement);
}

Sqlite::Row read_row(sqlite3_stmt* statement) {
  Sqlite::Row row;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const auto* text = sqlite3_column_text(statement, column);
    row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
  }
  return row;
}

}  // namespace

Sqlite::Sqlite(const std::filesystem::path& file, Mode mode) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags = (mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                    (mode == Mode::create ? SQLITE_OPEN_CREATE : 0);
  const int result = sqlite3_open_v2(file.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(result);
  wait_for_locks(true);
}

sqlite3_stmt* Sqlite::compiled(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end()) {
    return known->second.get();
  }
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr));
  statements_.emplace(sql, Statement{statement, sqlite3_finalize});
  return statement;
}

void Sqlite::submit(std::string_view sql, Parameters parameters, Reader reader) {
  sqlite3_stmt* statement = compiled(sql);
  const Statement in_use{statement, rewind};
  int index = 0;
  for (const Parameter& parameter : parameters) {
    check(std::visit([&](auto value) { return bind(statement, ++index, value); }, parameter));
  }
  std::vector<Row> rows;
  int result = sqlite3_step(statement);
  for (; result == SQLITE_ROW; result = sqlite3_step(statement)) {
    rows.push_back(read_row(statement));
  }
  check(result);
  if (reader) reader(std::move(rows));
}

void Sqlite::run_script(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Sqlite::transaction(const std::function<void()>& changes) {
  const bool is_inner = in_transaction();
  query(is_inner ? "SAVEPOINT part" : "BEGIN IMMEDIATE");
  wait_for_locks(true);
  try {
    changes();
    query(is_inner ? "RELEASE part" : "COMMIT");
  } catch (...) {
    // Fails harmlessly after the errors on which SQLite has rolled back by itself.
    sqlite3_exec(connection_.get(), is_inner ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK",
                 nullptr, nullptr, nullptr);
    throw;
  }
}

bool Sqlite::in_transaction() const {
  return sqlite3_get_autocommit(connection_.get()) == 0;
}

std::int64_t Sqlite::all_changed_rows() const {
  return sqlite3_total_changes64(connection_.get());
}

std::size_t Sqlite::largest_row() const {
  return sqlite3_limit(connection_.get(), SQLITE_LIMIT_LENGTH, -1);
}

bool Sqlite::is_read_only() const {
  return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

// Through SQLite's own descriptor, since closing another would release the process's locks.
std::string Sqlite::file_start(int size) const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  std::string bytes(size, '\0');
  const int result = file->pMethods->xRead(file, bytes.data(), size, 0);
  if (result != SQLITE_OK && result != SQLITE_IOERR_SHORT_READ) {
    throw std::runtime_error(sqlite3_errstr(result));
  }
  return bytes;
}

void Sqlite::wait_for_locks(bool enabled) {
  waits_for_locks_ = enabled;
  sqlite3_busy_timeout(connection_.get(), enabled ? busy_timeout_ms : 0);
}

bool Sqlite::checkpoint() {
  const bool waited = waits_for_locks_;
  wait_for_locks(false);
  const int result = sqlite3_wal_checkpoint_v2(connection_.get(), "main",
                                               SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  wait_for_locks(waited);
  if (result == SQLITE_BUSY) return false;
  check(result);
  return true;
}

void Sqlite::copy_to(const std::filesystem::path& file) {
  // An absolute path cannot be taken for a URI.
  query("VACUUM INTO ?", {std::filesystem::absolute(file).native()});
  flush_to_disk(file);
}

void Sqlite::checkpoint_on_close(bool enabled) {
  check(sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, enabled ? 0 : 1,
                          nullptr));
}

void Sqlite::empty_cache() {
  sqlite3_db_release_memory(connection_.get());
}

void Sqlite::check(int result) {
  if (result == SQLITE_OK || result == SQLITE_DONE) return;
  if (result == SQLITE_BUSY) wait_for_locks(false);
  const char* message = sqlite3_errmsg(connection_.get());
  // These two do not say what the system objected to.
  const int cause = sqlite3_system_errno(connection_.get());
  if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && cause != 0) {
    throw std::system_error(cause, std::generic_category(), message);
  }
  if (result == SQLITE_CORRUPT) {
    throw std::runtime_error(std::string{message} +
                             "; move any -wal file away, since one from before a restore has this "
                             "effect, or else restore a backup");
  }
  throw std::runtime_error(message);
}

}  // namespace rampart::server
