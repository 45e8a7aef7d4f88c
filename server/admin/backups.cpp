#include "server/admin/backups.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "server/base/log.hpp"
#include "server/host/access/access.hpp"
#include "server/host/registry.hpp"
#include "server/storage/disk.hpp"
#include "server/storage/storage.hpp"
#include "server/world/map.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

constexpr std::array kept{"server.properties",
                          "ops.json",
                          "whitelist.json",
                          "banned-players.json",
                          "banned-ips.json",
                          "permissions.yml",
                          "hub.yml",
                          "server-icon.png",
                          "lang",
                          "plugins"};

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Copies files and folders of the server's folder into a draft, and follows links.
class TreeCopier {
 public:
  TreeCopier(const fs::path& folder, const fs::path& draft)
      : folder_(folder), draft_(draft), open_folders_{fs::canonical(folder)} {}

  void copy(const fs::path& name) {
    const fs::path from = folder_ / name, to = draft_ / name;
    if (fs::is_symlink(from) && !can_follow(from)) return fs::copy_symlink(from, to);
    if (fs::is_directory(from)) {
      copy_folder(name);
    } else if (std::error_code error;
               !fs::is_regular_file(from) || !fs::copy_file(from, to, error)) {
      // A file that is deleted during the backup, such as a temporary one, is left out.
      if (!error || error == std::errc::no_such_file_or_directory) return;
      throw fs::filesystem_error("cannot copy", from, to, error);
    }
    flush_to_disk(to);
  }

 private:
  void copy_folder(const fs::path& name) {
    fs::create_directory(draft_ / name);
    open_folders_.push_back(fs::canonical(folder_ / name));
    for (const fs::path& child : fs::directory_iterator{folder_ / name}) {
      // Earlier backups are skipped, since `backups` may be a link into a folder that is copied.
      const bool has_backups = is_same(child, draft_) || is_same(child, draft_.parent_path());
      if (!has_backups) copy(name / child.filename());
    }
    open_folders_.pop_back();
  }

  bool can_follow(const fs::path& link) const {
    std::error_code error;
    const fs::path target = fs::canonical(link, error);
    if (error == std::errc::no_such_file_or_directory ||
        error == std::errc::too_many_symbolic_link_levels) {
      log::warning("{} is a link that leads nowhere, so the backup has only the link",
                   link.string());
      return false;
    }
    if (error) throw fs::filesystem_error("cannot follow", link, error);
    // The database is not copied as a file, because closing that file would release SQLite's locks
    // on it.
    const bool is_database =
        is_same(target, folder_ / database_file) ||
        is_same(target, fs::weakly_canonical(folder_ / database_file).concat("-shm"));
    return !is_database && std::ranges::none_of(open_folders_, [&](const fs::path& open) {
      return is_within(open, target);
    });
  }

  static bool is_same(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing);
  }

  fs::path folder_, draft_;
  /// These folders are being copied. Following a link to one of them, or to a parent, would never
  /// end.
  std::vector<fs::path> open_folders_;
};

void copy_files(const fs::path& folder, const std::vector<fs::path>& hubs, const fs::path& draft) {
  TreeCopier copier{folder, draft};
  for (const char* name : kept) copier.copy(name);
  // A hub or an imported level may have its world in the server's folder.
  for (const fs::path& child : fs::directory_iterator{folder}) {
    // A folder that may not be read, such as a volume's lost+found, is not taken for a world.
    std::error_code unreadable;
    const bool is_world =
        child.extension() == ".schem" || fs::exists(child / "level.dat", unreadable);
    if (is_world && !fs::exists(draft / child.filename())) copier.copy(child.filename());
  }
  // A hub's world may be a zip, or lie deeper. Other zips are often old backups.
  for (const fs::path& hub : hubs) {
    const fs::path name = fs::absolute(hub).lexically_normal().lexically_relative(
        fs::absolute(folder).lexically_normal());
    if (name.empty() || *name.begin() == "..") {
      log::warning("The backup lacks {}, which is outside the server's folder", hub.string());
    } else if (!fs::exists(draft / name)) {
      fs::create_directories((draft / name).parent_path());
      copier.copy(name);
    }
  }
}

/// The backup's folder gets its final name last, so a folder with such a name is complete.
fs::path back_up(const fs::path& folder, const std::vector<fs::path>& hubs, bool with_database) {
  const fs::path backups = folder / "backups";
  const fs::path draft = backups / ".unfinished";
  // This fails if the server's folder has been moved. `create_directories` would make it anew.
  fs::create_directory(backups);
  fs::remove_all(draft);
  fs::create_directory(draft);
  try {
    // A backup holds secrets, and copies of files that the operator may have closed to others.
    fs::permissions(draft, fs::perms::owner_all);
    if (with_database) copy_database(folder / database_file, draft / database_file);
    copy_files(folder, hubs, draft);
    flush_to_disk(draft);
  } catch (...) {
    fs::remove_all(draft);
    throw;
  }
  fs::path finished = dated_path(backups);
  fs::rename(draft, finished);
  flush_to_disk(backups);
  return finished;
}

}  // namespace

void Backups::make(Reply report) {
  try {
    // A list that is broken or gone would give a backup that cannot start, or that lacks its bans.
    for (AccessList list :
         {access_.operators, access_.whitelist, access_.banned_players, access_.banned_ips}) {
      list.reload();
    }
  } catch (const std::runtime_error& failure) {
    return report(say_("backup.failed", {{"cause", failure.what()}}));
  }
  if (running_.exchange(true)) return report(say_("backup.running"));
  std::vector<fs::path> hubs;
  for (const auto registrations = registry_.current(); const auto& hub : registrations->hubs) {
    if (!(*hub)->source().empty()) hubs.push_back((*hub)->source());
  }
  thread_ =
      std::jthread{[this, hubs, flushed = storage_.flush(), report = std::move(report)]() mutable {
        Text outcome;
        try {
          const bool is_shared = storage_.is_shared();
          const bool is_current = is_shared || flushed.get();
          const fs::path made = back_up(folder_, hubs, !is_shared).lexically_relative(folder_);
          outcome = say_(is_current ? "backup.done" : "backup.behind", {{"folder", made.string()}});
          if (is_shared) outcome = outcome + Text{". "} + say_("backup.shared");
        } catch (const std::exception& failure) {
          log::error("Could not make a backup: {}", failure.what());
          outcome = say_("backup.failed", {{"cause", failure.what()}});
        }
        running_ = false;
        report(outcome);
      }};
}

}  // namespace rampart::server
