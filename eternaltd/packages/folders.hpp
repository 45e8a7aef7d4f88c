#pragma once

#include <filesystem>
#include <string>

namespace etd::packages {

/// Where content lives.
struct Folders {
  /// `plugins/EternalTD`.
  std::filesystem::path data;

  std::filesystem::path imports() const { return data / "imports"; }
  std::filesystem::path markers() const { return data / "content_markers"; }
  std::filesystem::path models_plugin() const { return data.parent_path() / "FreeMinecraftModels"; }
  /// The original's "world container".
  std::filesystem::path server() const { return data.parent_path().parent_path(); }
  /// The one that the plugin `models` reads: the old spelling, where there is such a folder.
  std::filesystem::path models() const;
  /// `path` from the server's folder, as an operator is told it.
  std::string shown(const std::filesystem::path& path) const;
};

/// `path`, or the file beside it whose name differs in letter case only.
std::filesystem::path in_any_case(const std::filesystem::path& path);

}  // namespace etd::packages
