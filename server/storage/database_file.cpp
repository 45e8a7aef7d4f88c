#include "server/storage/database_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <stdexcept>
#include <system_error>

#include "server/base/log.hpp"
#include "server/storage/disk.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/write_ahead_log.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

/// The magic text, the page size and the journal mode, none of which can change while a connection
/// in WAL mode is open. A backup is in another journal mode.
constexpr int signature_size = 20;
// A checkpoint costs two more waits for the disk, so it is not made in every short pause.
constexpr int quiet_seconds_before_checkpoint = 5;

bool has_content(const fs::path& file) {
  return fs::exists(file) && !fs::is_empty(file);
}

void set_aside(const fs::path& file) {
  if (!fs::exists(fs::symlink_status(file))) return;
  const fs::path aside = dated_path(file.parent_path(), file.filename().string() + ".displaced-");
  fs::rename(file, aside);
  log::warning("The file that was at {} is now {}", file.filename().string(), aside.string());
}

/// SQLite would take either for a new database.
void refuse_lost_file(const fs::path& file) {
  if (!fs::exists(fs::symlink_status(file)) || has_content(file)) return;
  throw std::runtime_error(
      fmt::format("it {}; restore a backup, or delete it to start without players, scores or saves",
                  fs::exists(file) ? "is empty" : "is a link to a file that is missing"));
}

}  // namespace

void copy_database(const fs::path& from, const fs::path& to) {
  // Opening an empty database would delete the log beside it.
  if (!has_content(from)) throw std::runtime_error(from.string() + " is missing or empty");
  Sqlite{from, Sqlite::Mode::read}.copy_to(to);
}

DatabaseFile::DatabaseFile(const fs::path& file) try
    : folder_(open(fs::absolute(file).parent_path().c_str(), O_PATH | O_CLOEXEC)),
      name_(file.filename()) {
  if (check_write_ahead_log(file) == LogEnd::torn) {
    notices_.push_back(
        fmt::format("{}-wal ends in a save that was cut short, which is left out", name_.string()));
  }
  refuse_lost_file(file);
  const bool is_new = !fs::exists(file);
  try {
    connect(file, Sqlite::Mode::create);
  } catch (const std::exception&) {
    // The next start would refuse the empty file that a full disk leaves.
    if (std::error_code ignored; is_new && fs::is_empty(file, ignored)) fs::remove(file, ignored);
    throw;
  }
  if (is_new) {
    notices_.push_back(fmt::format(
        "There was no {}, so this start has no players, scores or saves yet", name_.string()));
  }
} catch (const std::exception& failure) {
  throw std::runtime_error(fmt::format("cannot open {}: {}", file.string(), failure.what()));
}

void DatabaseFile::connect(const fs::path& file, Sqlite::Mode mode) {
  const fs::path log = write_ahead_log_of(file);
  // What a crash has left stays as it is through a check, or a start that fails.
  const bool keeps_log = has_content(log);
  Sqlite sql{file, mode};
  sql.checkpoint_on_close(false);
  migrate(sql);
  // The first read in WAL mode makes the log.
  stored_schema_version(sql);
  sql.checkpoint_on_close(!keeps_log);
  log_name_ = fs::is_symlink(file) ? log : log.filename();
  identity_ = identify(name_);
  log_identity_ = identify(log_name_);
  permissions_ = fs::status(file).permissions();
  signature_ = sql.file_start(signature_size);
  sql_.emplace(std::move(sql));
  if (is_frozen_) set_frozen(true);
}

/// Leaves the files as they are, since those at their paths may be someone else's.
void DatabaseFile::disconnect() {
  sql_->checkpoint_on_close(false);
  sql_.reset();
}

Sqlite& DatabaseFile::sql() {
  if (!sql_) throw std::runtime_error(fault_.value());
  return *sql_;
}

void DatabaseFile::transaction(const std::function<void()>& changes) {
  if (fault_) throw std::runtime_error(*fault_);
  sql_->transaction(changes);
}

DatabaseFile::Identity DatabaseFile::identify(const fs::path& name) const {
  struct stat found{};
  if (fstatat(folder_.get(), name.c_str(), &found, 0) == 0) {
    return std::pair{found.st_dev, found.st_ino};
  }
  if (errno == ENOENT) return std::nullopt;
  throw std::system_error(errno, std::generic_category(), "cannot find " + name.string());
}

fs::path DatabaseFile::folder() const {
  return fs::read_symlink(fmt::format("/proc/self/fd/{}", folder_.get()));
}

void DatabaseFile::keep_ready() try {
  if (is_overwritten_) return;
  if (sql_ && sql_->file_start(signature_size) != signature_) {
    // The data is gone, and each page written from here on would damage what has replaced it.
    is_overwritten_ = true;
    fault_ = fmt::format("{} was overwritten while the server ran; restart the server to use it",
                         name_.string());
    disconnect();
    return set_log_aside();
  }
  if (sql_ && (identify(name_) != identity_ || identify(log_name_) != log_identity_)) put_back();
  if (!sql_) {
    connect(folder() / name_, Sqlite::Mode::write);
    log::warning(
        "{0} or its log was moved, deleted or replaced while the server ran, so the server has "
        "written its data to {0} again; stop the server before changing these files",
        name_.string());
  }
  fault_.reset();
} catch (const std::exception& failure) {
  fault_ = fmt::format("{} was moved or changed while the server ran, and cannot be put back: {}",
                       name_.string(), failure.what());
}

void DatabaseFile::put_back() {
  const fs::path file = folder() / name_;
  // This also makes a file that was moved whole without its log.
  const bool is_whole = sql_->checkpoint();
  if (identify(name_) == identity_) {
    if (!is_whole) throw std::runtime_error("another program is reading it");
    set_log_aside();
    return disconnect();
  }
  const fs::path draft = file.string() + ".new";
  fs::remove(draft);
  try {
    sql_->copy_to(draft);
    fs::permissions(draft, permissions_);
  } catch (const std::exception&) {
    fs::remove(draft);
    throw;
  }
  set_log_aside();
  set_aside(file);
  // Another program may still have the old file open, with this index of its log.
  fs::remove(file.string() + "-shm");
  fs::rename(draft, file);
  disconnect();
  flush_to_disk(file.parent_path());
}

/// Left where it is, SQLite would apply it to a database that it does not belong to.
void DatabaseFile::set_log_aside() const {
  const fs::path log = folder() / log_name_;
  if (has_content(log)) return set_aside(log);
  fs::remove(log);
}

Backend::Limits DatabaseFile::limits() {
  return {sql().largest_row(), sql().largest_row()};
}

void DatabaseFile::rest() {
  if (fault_) return;
  const std::int64_t rows = sql_->all_changed_rows();
  if (std::exchange(changed_rows_, rows) != rows) quiet_seconds_ = 0;
  if (++quiet_seconds_ < quiet_seconds_before_checkpoint) return;
  quiet_seconds_ = 0;
  checkpoint();
}

// Without checkpoints the file stays as it is, and commits go to the end of the log.
void DatabaseFile::set_frozen(bool is_frozen) {
  sql().run_script(is_frozen ? "PRAGMA wal_autocheckpoint = 0"
                             : "PRAGMA wal_autocheckpoint = 1000");
  is_frozen_ = is_frozen;
}

void DatabaseFile::prepare_last_try() {
  is_frozen_ = false;
  if (!fault_) sql_->wait_for_locks(true);
}

void DatabaseFile::checkpoint() {
  if (fault_ || is_frozen_) return;
  sql_->checkpoint_on_close(true);
  if (has_content(folder() / log_name_)) sql_->checkpoint();
}

void DatabaseFile::empty_cache() {
  if (sql_) sql_->empty_cache();
}

}  // namespace rampart::server
