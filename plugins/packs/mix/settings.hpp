#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "plugins/packs/api/service.hpp"

// The plugin's two YAML files. Each function throws std::runtime_error with the file and the cause.
namespace packs {

/// In the environment, it wins over `address` in the file.
inline constexpr const char* address_variable = "PACK_ADDRESS";

/// `config.yml`.
struct Settings {
  std::vector<std::string> priority{"FreeMinecraftModels"};
  std::vector<std::string> extra_folders{"plugins/EternalTD/resource_pack"};
  /// With its scheme and without a last `/`. Empty for the address that each player connected to.
  std::string address;
  bool required = false;
  std::string prompt;
  /// Those of the original plugin, or mistyped.
  std::vector<std::string> unknown_keys;
};

Settings read_settings(const std::filesystem::path& file);

bool is_url(std::string_view location);

/// Those that plugins have registered. The file may be missing.
std::vector<Source> read_sources(const std::filesystem::path& file);
void write_sources(const std::filesystem::path& file, const std::vector<Source>& sources);

}  // namespace packs
