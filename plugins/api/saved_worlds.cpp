#include "plugins/api/saved_worlds.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "protocol/types/strings.hpp"

namespace rampart {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// The paths are sorted. There are none if `parent` cannot be read.
Paths entries_of(const fs::path& parent, fs::file_type type) {
  Paths entries;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator{parent, error}) {
    if (entry.status(error).type() == type) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

Paths folders_of(const fs::path& parent) {
  return entries_of(parent, fs::file_type::directory);
}

/// A hosting panel may make an empty `world`, or one with only data packs, which is no world.
bool has_world_files(const fs::path& folder, int depth = 0) {
  // This reaches the regions of `<wrapper>/<world>/dimensions/minecraft/<name>/region`.
  constexpr int deepest = 6;
  const auto is_world_file = [depth](const fs::path& file) {
    return file.filename() == "level.dat" || file.extension() == ".mca" ||
           (depth == 0 && is_packed_world(file));
  };
  const auto has_them = [depth](const fs::path& inner) {
    return has_world_files(inner, depth + 1);
  };
  return std::ranges::any_of(entries_of(folder, fs::file_type::regular), is_world_file) ||
         (depth < deepest && std::ranges::any_of(folders_of(folder), has_them));
}

Paths packed_worlds_in(const fs::path& parent) {
  Paths files = entries_of(parent, fs::file_type::regular);
  std::erase_if(files, [](const fs::path& file) { return !is_packed_world(file); });
  return files;
}

/// An operator may have copied Paper's whole world, its `dimensions` or their `minecraft`.
Paths dimensions_in(const fs::path& parent) {
  Paths namespaces = folders_of(parent / "dimensions");
  namespaces.push_back(parent / "minecraft");
  for (const fs::path& world : folders_of(parent)) {
    std::ranges::move(folders_of(world / "dimensions"), std::back_inserter(namespaces));
  }
  Paths dimensions;
  for (const fs::path& each : namespaces) {
    std::ranges::move(folders_of(each), std::back_inserter(dimensions));
  }
  return dimensions;
}

std::string world_name_of(const fs::path& path) {
  return fs::is_directory(path) ? path.filename() : path.stem();
}

bool is_world_at(const fs::path& path) {
  return !fs::is_directory(path) || has_world_files(path);
}

std::optional<fs::path> only_one_called(std::string_view name, Paths paths) {
  std::erase_if(paths, [name](const fs::path& path) {
    const bool fits = same_in_any_case(path.filename().string(), name) ||
                      same_in_any_case(world_name_of(path), name);
    return !fits || !is_world_at(path);
  });
  const auto is_exact = [name](const fs::path& path) { return world_name_of(path) == name; };
  if (std::ranges::any_of(paths, is_exact)) std::erase_if(paths, std::not_fn(is_exact));
  if (paths.empty()) return std::nullopt;
  if (paths.size() == 1) return paths[0];
  throw std::runtime_error("both " + paths[0].string() + " and " + paths[1].string() +
                           " could be the world '" + std::string{name} + "'; rename or remove one");
}

}  // namespace

std::optional<fs::path> find_saved_world(const fs::path& parent, std::string_view name) {
  for (const auto list : {folders_of, packed_worlds_in, dimensions_in}) {
    if (auto found = only_one_called(name, list(parent))) return found;
  }
  return std::nullopt;
}

std::vector<std::string> saved_worlds_in(const fs::path& parent) {
  std::vector<std::string> names;
  for (const auto list : {folders_of, packed_worlds_in, dimensions_in}) {
    for (const fs::path& path : list(parent)) {
      if (is_world_at(path)) names.push_back(world_name_of(path));
    }
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

// The formats that cannot be read are found too, so that loading can say what to do about them.
bool is_packed_world(const fs::path& file) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{".zip", ".schem", ".schematic", ".litematic"},
      [&](std::string_view ending) { return same_in_any_case(file.extension().string(), ending); });
}

}  // namespace rampart
