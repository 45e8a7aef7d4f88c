#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "plugins/api/zip.hpp"
#include "plugins/packs/mix/metadata.hpp"

namespace packs {

/// Holds one source, with its overlays applied for each served release.
struct Pack {
  /// Each is null where that release does not get the file.
  using Contents = std::array<const std::string*, releases.size()>;

  /// Throws std::runtime_error if the files are not a pack, or if its pack.mcmeta is malformed.
  Pack(std::string title, rampart::ZipFiles source);
  Pack(Pack&&) = default;

  /// Returns null if that release gets no such file from this pack.
  const std::string* find(std::string_view path, std::size_t release) const;
  /// Says what players will not see of the pack. `is_seen` is whether any of its files that clients
  /// read has outlasted the higher packs.
  std::vector<std::string> warnings(bool is_seen) const;

  std::string name;
  /// These are all files but pack.mcmeta, under their paths in the source.
  rampart::ZipFiles files;
  Metadata metadata;
  Filter filter;
  /// This points into `files`, from the paths under which clients find them.
  std::map<std::string_view, Contents> visible;
};

/// Returns false for a file that an unmodified client of a served release has no use for.
bool is_read_by_clients(std::string_view path);

/// Lists the first few names, and counts the others.
std::string some_of(const std::vector<std::string>& names);

}  // namespace packs
