#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <memory>
#include <string>

#include "server/storage/database_file.hpp"
#include "server/storage/postgres/shared_database.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace rampart::server {

/// An empty database for one test. It is SQLite's, or a schema of its own in the PostgreSQL that
/// RAMPART_TEST_DATABASE_URL names. The tests that are tagged [database] hold for both, and
/// tests/bots/network/storage.test.js runs them on the second.
class TestDatabase {
 public:
  /// SQLite can undo one statement, or the whole transaction as a full disk may. A failure in
  /// PostgreSQL always does the second.
  enum class Undo : std::uint8_t { statement, transaction };

  TestDatabase() {
    const char* url = std::getenv("RAMPART_TEST_DATABASE_URL");
    if (url == nullptr) return;
    url_ = fmt::format("{}?options=-csearch_path%3D{}", url, schema_);
    outsider().query("CREATE SCHEMA " + schema_);
  }

  bool is_shared() const { return !url_.empty(); }

  /// Each call stands for another server, which may take over the leases of those before it.
  std::unique_ptr<Backend> open() {
    if (is_shared()) return std::make_unique<SharedDatabase>(Membership{url_, {new_server_id()}});
    auto file = std::make_unique<DatabaseFile>(folder_.path / database_file);
    file->sql().query("PRAGMA synchronous = OFF");
    return file;
  }

  /// Another program's connection. With SQLite, `open` must have been called.
  Sql& outsider() {
    if (outsider_) return *outsider_;
    if (is_shared()) return *(outsider_ = std::make_unique<Postgres>(url_, "test"));
    outsider_ = std::make_unique<Sqlite>(folder_.path / database_file);
    outsider_->query("PRAGMA synchronous = OFF");
    return *outsider_;
  }

  /// Makes each `change` of `table` fail while `condition` holds for its row.
  void refuse(const std::string& change, const std::string& table,
              const std::string& condition = "TRUE", Undo undo = Undo::statement) {
    const std::string name = fmt::format("fault_{}_{}", change, table);
    const std::string trigger =
        fmt::format("CREATE TRIGGER {} BEFORE {} ON {} FOR EACH ROW", name, change, table);
    if (is_shared()) {
      outsider().query(
          fmt::format("CREATE FUNCTION {}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
                      " IF {} THEN RAISE 'disk full'; END IF; RETURN coalesce(new, old); END $$",
                      name, condition));
      outsider().query(fmt::format("{} EXECUTE FUNCTION {}()", trigger, name));
    } else {
      outsider().query(fmt::format("{} WHEN {} BEGIN SELECT RAISE({}, 'disk full'); END", trigger,
                                   condition, undo == Undo::statement ? "ABORT" : "ROLLBACK"));
    }
    faults_.push_back(name);
  }

  /// Ends all that `refuse` has begun.
  void mend() {
    for (const std::string& name : std::exchange(faults_, {})) {
      outsider().query(is_shared() ? "DROP FUNCTION " + name + " CASCADE" : "DROP TRIGGER " + name);
    }
  }

 private:
  test::ScratchFolder folder_;
  std::string schema_ = fmt::format("test_{}", new_server_id()), url_;
  std::unique_ptr<Sql> outsider_;
  std::vector<std::string> faults_;
};

}  // namespace rampart::server
