#include "server/storage/sqlite.hpp"

#include <sqlite3.h>

#include <stdexcept>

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

Sqlite::Row read_row(sqlite3_stmt* statement) {
  Sqlite::Row row;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const auto* text = sqlite3_column_text(statement, column);
    row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
  }
  return row;
}

}  // namespace

Sqlite::Sqlite(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(file.c_str(), &opened);
  connection_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, busy_timeout_ms);
}

std::vector<Sqlite::Row> Sqlite::query(std::string_view sql,
                                       std::initializer_list<Parameter> parameters) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                           nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner{statement,
                                                                         sqlite3_finalize};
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
  return rows;
}

void Sqlite::run_script(const char* sql) {
  check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Sqlite::transaction(const std::function<void()>& changes) {
  run_script("BEGIN IMMEDIATE");
  try {
    changes();
    run_script("COMMIT");
  } catch (...) {
    // Fails harmlessly after the errors on which SQLite has rolled back by itself.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Sqlite::check(int result) const {
  if (result != SQLITE_OK && result != SQLITE_DONE) {
    throw std::runtime_error(sqlite3_errmsg(connection_.get()));
  }
}

}  // namespace rampart::server
