#include "eternaltd/content/files/folders.hpp"

#include <algorithm>

#include "eternaltd/content/files/spelling.hpp"
#include "plugins/api/saved_worlds.hpp"

namespace etd::content {
namespace {

namespace fs = std::filesystem;

/// The names are sorted. There are none if `parent` cannot be read.
std::vector<std::string> folders_in(const fs::path& parent) {
  std::vector<std::string> names;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator{parent, error}) {
    if (entry.is_directory(error)) names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

void move_folder(const fs::path& from, const fs::path& to) {
  if (!fs::exists(to) || fs::equivalent(from, to)) {
    fs::rename(from, to);
    return;
  }
  for (const fs::path& file : std::vector<fs::path>{fs::directory_iterator{from}, {}}) {
    if (!fs::exists(to / file.filename())) fs::rename(file, to / file.filename());
  }
  if (fs::is_empty(from)) fs::remove(from);
}

void add_file(Files& files, const Report& report) {
  const fs::path file = report.file;
  const std::string ending = lower_case(file.extension().string());
  if (ending.empty() || ending == ".yaml" || ending == ".txt") {
    report.warn(0, "is not read: only .yml files are");
  }
  if (ending != ".yml") return;
  const auto [first, is_new] = files.emplace(id_of(file.filename().string()), file);
  if (is_new) return;
  report.fail({0, "has the same name as " + quote(first->second.string()) + "; rename one"});
}

void add_folder(Files& files, const fs::path& data_folder, const Report& report) {
  std::error_code error;
  // Files sort before folders. An entry knows which it is, which spares a system call for each.
  std::vector<std::pair<bool, std::string>> entries;
  for (const fs::directory_entry& entry :
       fs::directory_iterator{data_folder / report.file, error}) {
    std::error_code counts_as_a_file;
    entries.emplace_back(entry.is_directory(counts_as_a_file), entry.path().filename());
  }
  if (error) report.fail({0, "cannot be read: " + error.message()});
  std::ranges::sort(entries);

  for (const auto& [is_folder, name] : entries) {
    if (name.starts_with('.')) continue;
    const Report entry{fs::path{report.file} / name, report.problems};
    if (!is_folder) {
      add_file(files, entry);
    } else if (fs::is_symlink(data_folder / entry.file)) {
      entry.warn(0, "is not read: it is a link to a folder");
    } else {
      add_folder(files, data_folder, entry);
    }
  }
}

}  // namespace

Files yml_files(const fs::path& data_folder, std::string_view subfolder,
                std::vector<Problem>& problems) {
  Files files;
  for (const fs::path& folder : folders_named(data_folder, subfolder)) {
    add_folder(files, data_folder, {folder.filename(), problems});
  }
  return files;
}

std::vector<fs::path> folders_named(const fs::path& parent, std::string_view name) {
  std::vector<fs::path> found;
  for (const std::string& folder : folders_in(parent)) {
    if (!rampart::same_in_any_case(folder, name)) continue;
    found.insert(folder == name ? found.begin() : found.end(), parent / folder);
  }
  return found;
}

std::optional<fs::path> world_named(const fs::path& parent, const std::string& name, int line) {
  try {
    if (auto found = rampart::find_saved_world(parent, name)) return found;
  } catch (const std::runtime_error& two_fit) {
    throw Fault(line, two_fit.what());
  }
  // Loading a folder without a world's files says what it lacks.
  const std::vector<fs::path> folders = folders_named(parent, name);
  return folders.empty() ? std::nullopt : std::optional{folders.front()};
}

std::string find_world(const fs::path& data_folder, const YamlNode& name) {
  const std::string wanted{trimmed(text_of(name))};
  const fs::path parent = data_folder / "worlds";
  if (const auto found = world_named(parent, wanted, name.line)) {
    return found->lexically_relative(parent);
  }
  const std::vector<std::string> worlds = rampart::saved_worlds_in(parent);
  const std::vector<std::string_view> names{worlds.begin(), worlds.end()};
  throw Fault(name.line,
              "there is no folder " + quote(wanted) + " in worlds/" + suggestion(wanted, names));
}

void migrate_folders(const fs::path& data_folder) {
  for (const char* name : {"levels", "npcs"}) {
    for (const fs::path& folder : folders_named(data_folder, name)) {
      if (folder.filename() != name) move_folder(folder, data_folder / name);
    }
  }
}

}  // namespace etd::content
