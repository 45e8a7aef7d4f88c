#include "server/admin/backups.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>

#include <array>
#include <ctime>

#include "server/runtime/descriptor.hpp"
#include "server/runtime/log.hpp"
#include "server/storage/database.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

constexpr std::array kept{"server.properties",
                          "ops.json",
                          "whitelist.json",
                          "banned-players.json",
                          "banned-ips.json",
                          "permissions.yml",
                          "server-icon.png",
                          "lang",
                          "plugins"};

void flush_to_disk(const fs::path& path) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (fsync(file.get()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  }
}

/// Follows links. A file that goes meanwhile, such as the draft of a replacement, is left out.
void copy_tree(const fs::path& from, const fs::path& to) {
  if (fs::is_directory(from)) {
    fs::create_directory(to);
    for (const fs::path& child : fs::directory_iterator{from}) {
      copy_tree(child, to / child.filename());
    }
  } else if (std::error_code error; !fs::is_regular_file(from) || !fs::copy_file(from, to, error)) {
    if (!error || error == std::errc::no_such_file_or_directory) return;
    throw fs::filesystem_error("cannot copy", from, to, error);
  }
  flush_to_disk(to);
}

/// A hub or an imported level may have its world in the server's folder.
void copy_worlds(const fs::path& folder, const fs::path& draft) {
  for (const fs::path& child : fs::directory_iterator{folder}) {
    // A folder that may not be read, such as a volume's lost+found, is no world.
    if (std::error_code unreadable; fs::exists(child / "level.dat", unreadable)) {
      copy_tree(child, draft / child.filename());
    }
  }
}

fs::path unused_name(const fs::path& backups) {
  const std::string time = fmt::format("{:%Y-%m-%d_%H-%M-%S}", fmt::gmtime(std::time(nullptr)));
  fs::path name = backups / time;
  for (int copy = 2; fs::exists(name); ++copy) name = backups / fmt::format("{}_{}", time, copy);
  return name;
}

/// It gets its name last, so a backup that has one is whole.
fs::path back_up(const fs::path& folder) {
  const fs::path backups = folder / "backups";
  const fs::path draft = backups / ".unfinished";
  fs::remove_all(draft);
  fs::create_directories(draft);
  try {
    // It holds secrets, and copies of what the operator may have closed to others.
    fs::permissions(draft, fs::perms::owner_all);
    copy_database(folder / database_file, draft / database_file);
    flush_to_disk(draft / database_file);
    for (const char* name : kept) copy_tree(folder / name, draft / name);
    copy_worlds(folder, draft);
    flush_to_disk(draft);
  } catch (...) {
    fs::remove_all(draft);
    throw;
  }
  fs::path finished = unused_name(backups);
  fs::rename(draft, finished);
  flush_to_disk(backups);
  return finished;
}

}  // namespace

void Backups::make(Reply report) {
  if (running_.exchange(true)) return report(services_.say("backup.running"));
  thread_ = std::jthread{[this, report = std::move(report)] {
    Text outcome;
    try {
      const fs::path made = back_up(services_.folder).lexically_relative(services_.folder);
      outcome = services_.say("backup.done", {{"folder", made.string()}});
    } catch (const std::exception& failure) {
      log::error("Could not make a backup: {}", failure.what());
      outcome = services_.say("backup.failed", {{"cause", failure.what()}});
    }
    running_ = false;
    report(outcome);
  }};
}

}  // namespace rampart::server
