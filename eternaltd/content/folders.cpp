#include "eternaltd/content/folders.hpp"

#include <algorithm>

#include "eternaltd/content/spelling.hpp"

namespace etd::content {
namespace {

namespace fs = std::filesystem;

/// Sorted, and none if `parent` cannot be read.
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

}  // namespace

std::vector<fs::path> folders_named(const fs::path& parent, std::string_view name) {
  std::vector<fs::path> found;
  for (const std::string& folder : folders_in(parent)) {
    if (lower_case(folder) != lower_case(name)) continue;
    found.insert(folder == name ? found.begin() : found.end(), parent / folder);
  }
  return found;
}

std::string find_world(const fs::path& data_folder, const YamlNode& name) {
  const std::string wanted{trimmed(text_of(name))};
  const std::vector<fs::path> found = folders_named(data_folder / "worlds", wanted);
  if (!found.empty()) return found.front().filename();
  const std::vector<std::string> worlds = folders_in(data_folder / "worlds");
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
