#include "eternaltd/admin/packages/state.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "eternaltd/admin/packages/library.hpp"
#include "eternaltd/content/files/spelling.hpp"
#include "eternaltd/content/files/yaml_edit.hpp"
#include "plugins/api/files.hpp"
#include "plugins/api/saved_worlds.hpp"
#include "protocol/types/strings.hpp"

namespace etd::packages {
namespace {

namespace fs = std::filesystem;
using rampart::Host;

/// It is indexed by State.
constexpr std::array state_keys{"package.not_downloaded", "package.incomplete", "package.disabled",
                                "package.partly_enabled", "package.installed",  "package.outdated"};

fs::path version_file(const Folders& folders, const std::string& id) {
  return folders.markers() / (id + ".version");
}

void write_marker(const Host& host, const fs::path& file, const std::string& text) try {
  rampart::replace_file(file, text);
} catch (const std::exception& failure) {
  host.log(rampart::LogLevel::warning,
           "Could not write the marker " + file.filename().string() + ": " + failure.what());
}

bool has_entries(const fs::path& folder) {
  return fs::is_directory(folder) && !fs::is_empty(folder);
}

bool has_world(const fs::path& parent, const std::string& name) {
  const auto is_it = [&](const std::string& each) { return rampart::same_in_any_case(each, name); };
  return has_entries(world_in(parent, name)) ||
         std::ranges::any_of(rampart::saved_worlds_in(parent), is_it);
}

/// A marker file counts even if its content has been removed since. Tower models that were
/// installed in some other way are given a marker here.
bool is_marked(const Host& host, const std::string& marker) {
  const Folders folders{host.data_folder()};
  if (fs::exists(folders.markers() / marker)) return true;
  const auto has_towers = [&](const char* spelling) {
    return has_entries(folders.models_plugin() / spelling / "EternalTD default towers");
  };
  if (fs::path{marker}.stem() != models_package) return false;
  if (!has_towers("models") && !has_towers("Models")) return false;
  write_marker(host, folders.markers() / marker, "");
  return true;
}

/// Returns, for each part of the package, whether it is on the disk.
std::vector<bool> presence_of(const Host& host, const Package& package, ContentFinder& finder) {
  const Folders folders{host.data_folder()};
  std::vector<bool> present;
  present.reserve(package.files.size());
  for (const auto& file : package.files) present.push_back(fs::exists(finder.find(file)));
  for (const auto& world : package.worlds) {
    present.push_back(has_world(folders.data / "worlds", world));
  }
  for (const auto& world : package.container_worlds) {
    present.push_back(has_entries(world_in(folders.server(), world)));
  }
  if (!package.marker.empty()) present.push_back(is_marked(host, package.marker));
  return present;
}

/// A broken file counts as enabled: the loading of levels reports it.
bool is_enabled(const fs::path& file) try {
  const content::YamlNode root = content::read_document(file);
  for (const content::YamlNode& field : root.children) {
    if (content::same_name(field.key, "isEnabled")) return content::boolean_of(field);
  }
  return true;
} catch (const content::Fault&) {
  return true;
}

/// Content without a recorded version came with the first start or by hand, and counts as current.
bool is_outdated(const Host& host, const Package& package) {
  const auto file = version_file({host.data_folder()}, package.id);
  std::int64_t installed = 0;
  if (is_regular_file(file) && std::istringstream{rampart::read_file(file)} >> installed) {
    return installed < package.version;
  }
  note_version(host, package);
  return false;
}

State state_of(const Host& host, const Package& package) {
  ContentFinder finder{host.data_folder()};
  const std::vector<bool> present = presence_of(host, package, finder);
  if (std::ranges::count(present, true) == 0) return State::not_downloaded;
  if (std::ranges::count(present, false) > 0) return State::incomplete;
  const bool outdated = is_outdated(host, package);
  const auto off = std::ranges::count_if(
      package.files, [&](const std::string& file) { return !is_enabled(finder.find(file)); });
  if (off == 0) return outdated ? State::outdated : State::installed;
  return off == std::ssize(package.files) ? State::disabled : State::partly_enabled;
}

}  // namespace

rampart::Text PackageStatus::label(const rampart::Messages& words) const {
  rampart::Text text = words(state_keys[static_cast<std::size_t>(state)]);
  const bool is_stuck = !obtainable && (is_lacking() || state == State::outdated);
  return is_stuck ? words("package.no_link", {{"state", text}}) : text;
}

PackageStatus examine(const Host& host, Package package) {
  const State state = state_of(host, package);
  const bool obtainable = !package.download_link.empty() || is_shipped(package.id);
  return {std::move(package), state, obtainable};
}

void mark_present(const Host& host, const Package& package) {
  if (package.marker.empty()) return;
  write_marker(host, Folders{host.data_folder()}.markers() / package.marker, "");
}

void note_version(const Host& host, const Package& package) {
  write_marker(host, version_file({host.data_folder()}, package.id),
               std::to_string(package.version) + "\n");
}

void forget_version(const Folders& folders, const std::string& id) {
  fs::remove(version_file(folders, id));
}

void set_enabled(const Folders& folders, const Package& package, bool enabled) {
  const auto switched = [enabled](const std::string& yaml) {
    return content::with_keys_set(yaml, {{"isEnabled", enabled ? "true" : "false"}});
  };
  // Every edit is tried before any is written, so that a failure leaves all files as they are.
  std::vector<fs::path> due;
  ContentFinder finder{folders.data};
  for (const std::string& name : package.files) {
    const fs::path file = finder.find(name);
    if (is_enabled(file) == enabled) continue;
    try {
      switched(rampart::read_file(file));
    } catch (const content::Fault& fault) {
      throw std::runtime_error(
          content::Problem{.file = name, .line = fault.line, .cause = fault.what()}.to_string());
    }
    due.push_back(file);
  }
  for (const fs::path& file : due) rampart::edit_file(file, switched);
}

}  // namespace etd::packages
