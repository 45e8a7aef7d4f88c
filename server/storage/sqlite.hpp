#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "server/storage/sql.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace rampart::server {

/// A connection to an SQLite file.
class Sqlite final : public Sql {
 public:
  enum class Mode : std::uint8_t { create, write, read };

  explicit Sqlite(const std::filesystem::path& file, Mode mode = Mode::create);

  void submit(std::string_view sql, Parameters parameters, Reader reader) override;
  void run_script(const char* sql);
  void transaction(const std::function<void()>& changes) override;
  bool in_transaction() const override;

  /// Rises with every row that is written, even if that is undone.
  std::int64_t all_changed_rows() const;
  /// The most bytes that a row may have.
  std::size_t largest_row() const;
  bool is_read_only() const;
  /// The first bytes of the file itself as they are now, with zeros past its end.
  std::string file_start(int size) const;

  /// A write waits a while for another program's lock. Once that was in vain, none waits until a
  /// write has got the lock or this is called, or a queue of writes would wait one by one.
  void wait_for_locks(bool enabled);
  /// Moves the write-ahead log into the file and empties it, without waiting. False if another
  /// connection is using it.
  bool checkpoint();
  /// Writes what the database holds at one instant to a new file, and waits until that is on disk.
  void copy_to(const std::filesystem::path& file);
  /// Whether closing moves the write-ahead log into the file, as it does at first.
  void checkpoint_on_close(bool enabled);
  /// Frees the pages that are held in memory.
  void empty_cache();

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3_stmt* compiled(std::string_view sql);
  void check(int result);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, Statement, std::less<>> statements_;
  bool waits_for_locks_ = false;
};

}  // namespace rampart::server
