#pragma once

#include <string>
#include <string_view>

#include "protocol/types/string_rules.hpp"

namespace packs {

/// Splits a path such as `assets/minecraft/items/bow.json`. Both parts are empty for a path that
/// lies outside `assets/`.
struct Asset {
  static constexpr std::string_view root = "assets/";

  explicit Asset(std::string_view path) {
    const std::size_t slash = path.find('/', root.size());
    if (!path.starts_with(root) || slash == path.npos) return;
    space = path.substr(root.size(), slash - root.size());
    name = path.substr(slash + 1);
  }

  bool is_json_in(std::string_view folder) const {
    return name.starts_with(folder) && name.ends_with(".json");
  }

  /// A client finds a file only under a valid name.
  bool has_valid_name() const {
    return !name.empty() && rampart::is_identifier(std::string{space}.append(":").append(name));
  }

  std::string_view space, name;
};

}  // namespace packs
