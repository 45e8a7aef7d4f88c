#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/base/descriptor.hpp"
#include "server/storage/backend.hpp"
#include "server/storage/sqlite.hpp"

namespace rampart::server {

inline constexpr std::string_view database_file = "rampart.db";

/// Writes what the database holds at one instant to a new file. It reads through a connection of
/// its own, so any thread may call it, and no save waits for it.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

/// The connection to the database, and the care that its files are the ones which the next start
/// will open. SQLite itself goes on writing to a file that has been moved or deleted.
class DatabaseFile final : public Backend {
 public:
  /// Creates or migrates the file. One that is damaged, empty, read-only, another program's or a
  /// newer release's is refused untouched.
  explicit DatabaseFile(const std::filesystem::path& file);

  /// Throws the fault if that has closed the connection.
  Sqlite& sql() override;
  void transaction(const std::function<void()>& changes) override;
  Limits limits() override;

  bool is_shared() const override { return false; }
  Leases& leases() override { return leases_; }

  std::vector<std::string> notices() const override { return notices_; }
  /// If the file or its log has been moved, deleted or replaced, this writes it anew from the open
  /// connection, and sets aside what has taken its place.
  void keep_ready() override;
  std::optional<std::string> fault() const override { return fault_; }
  void rest() override;
  /// It does nothing while a reader is using the log.
  void checkpoint() override;
  void set_frozen(bool is_frozen) override;
  void empty_cache() override;
  void prepare_last_try() override;

 private:
  /// A device and an inode, or nothing for a missing file.
  using Identity = std::optional<std::pair<dev_t, ino_t>>;

  Identity identify(const std::filesystem::path& name) const;
  std::filesystem::path folder() const;
  void connect(const std::filesystem::path& file, Sqlite::Mode mode);
  void disconnect();
  void put_back();
  void set_log_aside() const;

  /// The files are looked for in this, so that renaming the whole folder disturbs nothing.
  Descriptor folder_;
  /// Relative to the folder, but for the log of a database that is a link.
  std::filesystem::path name_, log_name_;
  std::optional<Sqlite> sql_;
  Identity identity_, log_identity_;
  std::filesystem::perms permissions_{};
  std::string signature_;
  bool is_overwritten_ = false, is_frozen_ = false;
  std::int64_t changed_rows_ = 0;
  int quiet_seconds_ = 0;
  Leases leases_;
  std::optional<std::string> fault_;
  std::vector<std::string> notices_;
};

}  // namespace rampart::server
