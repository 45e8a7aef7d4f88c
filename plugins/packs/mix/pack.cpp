#include "plugins/packs/mix/pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <span>
#include <stdexcept>

namespace packs {
namespace {

bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

/// Hidden files and odd paths are left out, unless a client could load them: tools that protect a
/// pack give its textures names such as `a/.../b.png`.
bool is_wanted(const std::string& path) {
  // A name that is not UTF-8 makes a client refuse the whole zip, and it reads only ASCII names.
  if (std::ranges::any_of(path, [](unsigned char byte) { return byte < ' ' || byte > '~'; })) {
    return false;
  }
  const std::string bounded = '/' + path + '/';
  if (bounded.starts_with("/__MACOSX/")) return false;
  if (!has_text(bounded, "/.") && !has_text(bounded, "//")) return true;
  const std::size_t start = bounded.find("/assets/");
  if (start == bounded.npos || bounded.find_first_of("./", 1) == 1) return false;
  const std::string asset = path.substr(start);
  const bool stays_in_assets = *std::filesystem::path{asset}.lexically_normal().begin() == "assets";
  return Asset{asset}.has_valid_name() && stays_in_assets && !has_text(asset, "/._") &&
         !asset.ends_with('/');
}

/// Returns the enclosing folder if someone zipped that in place of its contents, and otherwise
/// nothing.
std::string root_of(const rampart::ZipFiles& files) {
  const auto is_root = [&](const std::string& root) {
    const auto asset = files.lower_bound(root + "assets/");
    return files.contains(root + std::string{metadata_file}) ||
           (asset != files.end() && asset->first.starts_with(root + "assets/"));
  };
  if (is_root("")) return "";
  if (!files.empty()) {
    const std::string &first = files.begin()->first, &last = files.rbegin()->first;
    std::string root = first.substr(0, first.find('/') + 1);
    if (last.starts_with(root) && is_root(root)) return root;
  }
  throw std::runtime_error("it has neither pack.mcmeta nor assets/, so it is not a resource pack");
}

rampart::ZipFiles tidied(rampart::ZipFiles files) {
  std::erase_if(files, [](const auto& file) { return !is_wanted(file.first); });
  const std::size_t root_length = root_of(files).size();
  rampart::ZipFiles pack;
  for (auto& [path, content] : files) pack.emplace(path.substr(root_length), std::move(content));
  return pack;
}

/// Returns `a` for `a/assets/b`, and nothing for a path that cannot be in an overlay.
std::string_view overlay_of(std::string_view path) {
  const std::string_view folder = path.substr(0, path.find('/'));
  const bool is_overlay = folder != "assets" && path.substr(folder.size()).starts_with("/assets/");
  return is_overlay ? folder : "";
}

/// Releases from 1.21.4 on choose an item's model in `items/`, and ignore `overrides`.
std::vector<std::string> models_with_ignored_overrides(const Pack& pack) {
  constexpr std::string_view folder = "assets/minecraft/models/item/";
  std::vector<std::string> names;
  for (const auto& [path, contents] : pack.visible) {
    if (!path.starts_with(folder) || contents[0] == nullptr) continue;
    const std::string name{path.substr(folder.size())};
    if (has_text(*contents[0], R"("overrides")") && has_text(*contents[0], "custom_model_data") &&
        !pack.visible.contains("assets/minecraft/items/" + name)) {
      names.push_back("models/item/" + name);
    }
  }
  return names;
}

std::string_view why_unseen(const Pack& pack) {
  const auto paths = std::views::keys(pack.visible);
  if (std::ranges::any_of(paths, is_read_by_clients)) return "higher packs cover all that it has";
  const auto has_any = [&](auto is_meant) {
    return std::ranges::any_of(std::views::keys(pack.files), is_meant);
  };
  if (std::ranges::any_of(paths, [](auto path) { return path.starts_with(Asset::root); })) {
    return "its files are for mods or for older releases, or have names that a client refuses";
  }
  if (has_any([](const std::string& path) { return !overlay_of(path).empty(); })) {
    return "its pack.mcmeta turns on none of its overlays for them";
  }
  if (has_any([](const std::string& path) { return path.starts_with("data/"); })) {
    return "it is a data pack";
  }
  return "it has nothing in assets/";
}

}  // namespace

Pack::Pack(std::string title, rampart::ZipFiles source)
    : name(std::move(title)), files(tidied(std::move(source))) {
  try {
    if (const auto file = files.extract(std::string{metadata_file})) {
      metadata = read_metadata(file.mapped());
    }
    filter = Filter{metadata.filter};
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("{}: {}", metadata_file, failure.what()));
  }

  for (const auto& [path, content] : files) {
    if (overlay_of(path).empty()) visible[path].fill(&content);
  }
  for (std::size_t release = 0; release < releases.size(); ++release) {
    // A folder may be listed twice, and then lies where it is listed last.
    std::map<std::string_view, std::size_t> heights;
    for (std::size_t height = 1; const Overlay& overlay : metadata.overlays) {
      if (overlay.formats.contains(releases[release].format)) heights[overlay.directory] = height++;
    }
    std::map<std::string_view, std::size_t> tops;
    for (const auto& [path, content] : files) {
      const std::string_view folder = overlay_of(path);
      const auto height = heights.find(folder);
      if (folder.empty() || height == heights.end()) continue;
      const auto inner = std::string_view{path}.substr(folder.size() + 1);
      if (tops[inner] > height->second) continue;
      tops[inner] = height->second;
      visible[inner][release] = &content;
    }
  }
}

const std::string* Pack::find(std::string_view path, std::size_t release) const {
  const auto found = visible.find(path);
  return found == visible.end() ? nullptr : found->second.at(release);
}

std::vector<std::string> Pack::warnings(bool is_seen) const {
  std::vector<std::string> lines;
  if (!is_seen && metadata.filter.empty()) {
    lines.push_back(fmt::format("it has no effect on Minecraft {} to {}: {}", releases.front().name,
                                releases.back().name, why_unseen(*this)));
  }
  if (const auto models = models_with_ignored_overrides(*this); !models.empty()) {
    lines.push_back(fmt::format(
        "its custom items have no effect, since clients from 1.21.4 on read items/ in place of the "
        "overrides in {}; export the pack for Minecraft {}",
        some_of(models), releases.front().name));
  }
  if (!filter.unsupported().empty()) {
    lines.push_back(
        "these expressions of its filter are not understood, and hide nothing of "
        "other packs: " +
        some_of(filter.unsupported()));
  }
  return lines;
}

bool is_read_by_clients(std::string_view path) {
  const Asset asset{path};
  const auto is_in = [&](std::string_view folder) { return asset.name.starts_with(folder); };
  const bool is_for_mods = is_in("optifine/") || is_in("mcpatcher/");
  // Release 1.13 renamed these.
  const bool is_outdated =
      asset.name.ends_with(".lang") ||
      (asset.space == "minecraft" && (is_in("textures/blocks/") || is_in("textures/items/")));
  return asset.has_valid_name() && !is_for_mods && !is_outdated;
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t most_named = 5;
  const auto first = std::span{names}.first(std::min(names.size(), most_named));
  const std::size_t others = names.size() - first.size();
  return fmt::format("{:.100}{}", fmt::join(first, ", "),
                     others == 0 ? "" : fmt::format(" and {} more", others));
}

}  // namespace packs
