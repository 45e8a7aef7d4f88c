#include "server/admin/copying.hpp"

#include "server/base/log.hpp"
#include "server/host/access/access.hpp"
#include "server/host/party/parties.hpp"
#include "server/storage/changes.hpp"
#include "server/storage/database_file.hpp"
#include "server/storage/disk.hpp"
#include "server/storage/merge.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

void report_copied(std::string_view what, MergeCounts::Count count) {
  log::info("{}: {} copied, {} left as the target has them", what, count.copied, count.kept);
}

void report_copied(const MergeCounts& counts) {
  report_copied("Players", counts.players);
  report_copied("Scores", counts.scores);
  report_copied("Saves and other records", counts.records);
  report_copied("Other values", counts.values);
}

/// Returns the names of the files.
std::vector<std::string> write_copy(const fs::path& draft, Backend& shared) {
  std::vector<std::string> files{std::string{database_file}};
  std::set<std::string> lists{std::string{parties_list}};
  for (const auto kind : AccessList::kinds) {
    const std::string name = AccessList::mirror_name(kind);
    const std::string plugin = std::string{list_prefix} + name;
    AccessList{draft, kind}.change([&](AccessList::Entries& entries) {
      entries = AccessList::from_mirror(ValueRows{shared, plugin}.get_all(""), kind);
      report_copied(AccessList::file_name(kind), {std::ssize(entries)});
      return true;
    });
    lists.insert(name);
    files.emplace_back(AccessList::file_name(kind));
  }
  DatabaseFile own{draft / database_file};
  report_copied(merge_data(shared, own, lists));
  own.checkpoint();
  return files;
}

/// Moves those of the files that exist, with the database's logs, into a new folder of `backups/`.
fs::path set_aside(const fs::path& folder, std::string_view prefix,
                   std::vector<std::string> files) {
  fs::create_directories(folder / "backups");
  const fs::path aside = dated_path(folder / "backups", prefix);
  fs::create_directory(aside);
  for (const char* suffix : {"-wal", "-shm"})
    files.insert(files.begin(), std::string{database_file} + suffix);
  for (const std::string& name : files) {
    if (fs::exists(fs::symlink_status(folder / name))) fs::rename(folder / name, aside / name);
  }
  return aside.lexically_relative(folder);
}

}  // namespace

void copy_to_database(const fs::path& folder, const Settings& settings, Backend& shared) {
  std::vector<AccessList> lists;
  lists.reserve(AccessList::kinds.size());
  for (const auto kind : AccessList::kinds)
    lists.emplace_back(folder, kind, offline_op_level(settings));
  if (fs::exists(fs::symlink_status(folder / database_file))) {
    DatabaseFile own{folder / database_file};
    report_copied(merge_data(own, shared));
  } else {
    log::info("There is no {}, so only the lists are copied", database_file);
  }
  for (const AccessList& list : lists) {
    const auto kind = list.kind();
    const auto lasts_longer = [kind](const std::string& own, const std::string& old) {
      const auto entry = [kind](const std::string& json) {
        return AccessList::from_mirror({{"", json}}, kind);
      };
      const AccessList::Entries ours = entry(own), theirs = entry(old);
      return !ours.empty() && (theirs.empty() || ours[0].outlasts(theirs[0]));
    };
    report_copied(AccessList::file_name(kind),
                  merge_list(shared, AccessList::mirror_name(kind),
                             AccessList::to_mirror(list.entries(), kind), lasts_longer));
  }
  // Copied again later, they would bring back whatever has been removed or erased since.
  std::vector<std::string> files{std::string{database_file}};
  for (const auto kind : AccessList::kinds) files.emplace_back(AccessList::file_name(kind));
  log::info("The files that were copied are now in {}",
            set_aside(folder, "copied-", files).string());
  flush_to_disk(folder);
}

void copy_from_database(const fs::path& folder, Backend& shared) {
  const fs::path draft = folder / "backups" / ".unfinished";
  fs::remove_all(draft);
  fs::create_directories(draft);
  const std::vector<std::string> files = write_copy(draft, shared);

  const fs::path aside = set_aside(folder, "before-copy-", files);
  for (const std::string& name : files) fs::rename(draft / name, folder / name);
  flush_to_disk(folder);
  fs::remove_all(draft);
  log::info("The files that were here are in {}. Empty database-url to use the new ones.",
            aside.string());
}

}  // namespace rampart::server
