#include "eternaltd/admin/packages/import_plan.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "eternaltd/content/files/spelling.hpp"
#include "plugins/api/files.hpp"
#include "plugins/api/saved_worlds.hpp"

namespace etd::packages {
namespace {

namespace fs = std::filesystem;
using content::lower_case;
using content::quote;
using rampart::ZipFiles;

enum class Kind : std::uint8_t { content, worlds, world_container, models, scripts };

struct TopFolder {
  std::string_view name;
  Kind kind;
};

constexpr auto top_folders = std::to_array<TopFolder>({
    {"levels", Kind::content},
    {"waves", Kind::content},
    {"npcs", Kind::content},
    {"content_packages", Kind::content},
    {"worlds", Kind::worlds},
    {"worldcontainer", Kind::world_container},
    {"models", Kind::models},
    {"modelengine", Kind::models},
    {"scripts", Kind::scripts},
});

/// Splits a path into its first part and the rest.
std::pair<std::string, std::string> split_top(const std::string& path) {
  const std::size_t slash = path.find('/');
  if (slash == path.npos) return {path, ""};
  return {path.substr(0, slash), path.substr(slash + 1)};
}

const TopFolder* top_folder_of(const std::string& path) {
  const auto [top, rest] = split_top(path);
  const auto* found = std::ranges::find(top_folders, lower_case(top), &TopFolder::name);
  return found == top_folders.end() || rest.empty() ? nullptr : found;
}

/// Returns whether the path is one that file managers add to a zip unasked.
bool is_litter(const std::string& path) {
  return path.starts_with("__MACOSX/") || path.ends_with(".DS_Store") ||
         path.ends_with("Thumbs.db");
}

/// Zipping a folder, rather than what is in it, puts everything one level down.
ZipFiles unwrapped(ZipFiles files) {
  std::erase_if(files, [](const auto& file) { return is_litter(file.first); });
  if (files.empty() || top_folder_of(files.begin()->first) != nullptr) return files;
  const std::string wrapper = split_top(files.begin()->first).first + "/";
  // The paths are sorted, so if the first and the last have the prefix, all do.
  if (!files.begin()->first.starts_with(wrapper) || !files.rbegin()->first.starts_with(wrapper)) {
    return files;
  }
  ZipFiles inner;
  for (auto& [path, bytes] : files) inner.emplace(path.substr(wrapper.size()), std::move(bytes));
  return inner;
}

/// Takes `pack.meta` out. Returns whether it names the plugin `models` rather than this one.
bool take_pack_meta(ZipFiles& files) {
  const auto meta = std::ranges::find_if(
      files, [](const auto& file) { return lower_case(file.first) == "pack.meta"; });
  if (meta == files.end()) return false;
  const std::string text = content::replaced(meta->second, "\xEF\xBB\xBF", "");
  const std::string_view plugin = content::trimmed(text);
  files.erase(meta);
  if (content::same_name(plugin, "FreeMinecraftModels")) return true;
  if (plugin.empty() || content::same_name(plugin, "EternalTD")) return false;
  throw std::runtime_error("its pack.meta says that it is for " + quote(plugin));
}

void add_file(ImportPlan& plan, const fs::path& target, std::string bytes, bool for_models) {
  plan.parts[target] = {.for_models = for_models};
  plan.parts[target].files[""] = std::move(bytes);
}

void add_content(ImportPlan& plan, const fs::path& target, std::string bytes) {
  if (plan.parts.contains(target)) {
    throw std::runtime_error("two of its files are called " + quote(target.filename().string()));
  }
  add_file(plan, target, std::move(bytes), false);
}

void add_to_world(ImportPlan& plan, const fs::path& folder, const std::string& path,
                  std::string bytes) {
  const auto [world, rest] = split_top(path);
  if (rest.empty() && rampart::is_packed_world(path) && folder.filename() == "worlds") {
    return add_file(plan, folder / path, std::move(bytes), false);
  }
  if (rest.empty()) throw std::runtime_error(quote(path) + " lies beside the worlds, not in one");
  plan.parts[world_in(folder, world)].files[rest] = std::move(bytes);
}

void place(ImportPlan& plan, const Folders& folders, ContentFinder& finder, const TopFolder& top,
           const std::string& path, std::string bytes) {
  switch (top.kind) {
    case Kind::content:
      return add_content(plan, finder.find(fs::path{top.name} / path), std::move(bytes));
    case Kind::worlds:
      return add_to_world(plan, folders.data / top.name, path, std::move(bytes));
    case Kind::world_container:
      return add_to_world(plan, folders.server(), path, std::move(bytes));
    case Kind::models:
      return add_file(plan, folders.models() / path, std::move(bytes), true);
    case Kind::scripts:
      return add_file(plan, folders.models_plugin() / top.name / path, std::move(bytes), true);
  }
}

/// The server's folder also holds its settings and plugins, which no zip may replace or become.
void check_container_world(const fs::path& target, const Part& part) {
  const std::string name = quote("worldcontainer/" + target.filename().string());
  if (!part.files.contains("level.dat")) {
    throw std::runtime_error(name + " is not a world: it has no level.dat");
  }
  if (target.filename().string().find('.') != std::string::npos ||
      (fs::exists(target) && !fs::exists(target / "level.dat"))) {
    throw std::runtime_error(name + " could take the place of something that is not a world");
  }
}

/// A builder delivers a world or a schematic in a zip that has none of a package's folders.
bool is_a_world(const ZipFiles& files) {
  const auto is_of_world = [](const auto& file) {
    const std::string ending = lower_case(fs::path{file.first}.extension().string());
    return !is_litter(file.first) && (ending == ".mca" || ending == ".schem");
  };
  const auto is_of_package = [](const auto& file) {
    return top_folder_of(file.first) != nullptr ||
           top_folder_of(split_top(file.first).second) != nullptr;
  };
  return std::ranges::any_of(files, is_of_world) && std::ranges::none_of(files, is_of_package);
}

}  // namespace

ImportPlan plan_dropped_file(const Folders& folders, const fs::path& file) {
  ImportPlan plan;
  const std::string ending = lower_case(file.extension().string());
  if (!fs::is_regular_file(file) || (ending != ".zip" && ending != ".schem")) {
    throw std::runtime_error("only .zip and .schem files are imported");
  }
  const fs::path worlds = folders.data / "worlds";
  if (ending == ".schem") {
    add_file(plan, worlds / file.filename(),
             rampart::read_file(file, rampart::ZipLimits{}.unpacked_bytes), false);
    return plan;
  }
  ZipFiles files = rampart::read_zip_file(file);
  if (!is_a_world(files)) return plan_import(folders, std::move(files));
  plan.parts[world_in(worlds, file.stem())].files = unwrapped(std::move(files));
  return plan;
}

ImportPlan plan_import(const Folders& folders, ZipFiles files) {
  files = unwrapped(std::move(files));
  const bool all_models = take_pack_meta(files);
  ImportPlan plan;
  ContentFinder finder{folders.data};
  for (auto& [path, bytes] : files) {
    const auto [first, rest] = split_top(path);
    if (const TopFolder* top = top_folder_of(path)) {
      place(plan, folders, finder, *top, rest, std::move(bytes));
    } else if (all_models) {
      add_file(plan, folders.models() / path, std::move(bytes), true);
    } else if (!rest.empty() || lower_case(path).ends_with(".yml")) {
      plan.ignored.insert(first);
    }
  }
  if (plan.parts.empty()) {
    throw std::runtime_error(
        "it has none of the folders levels, waves, npcs, content_packages, worlds, worldcontainer, "
        "models and scripts");
  }
  for (const auto& [target, part] : plan.parts) {
    if (target == folders.server() / target.filename()) check_container_world(target, part);
  }
  return plan;
}

}  // namespace etd::packages
