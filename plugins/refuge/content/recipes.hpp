#pragma once

#include "plugins/refuge/content/items.hpp"

namespace rampart::refuge {

enum class Branch : std::uint8_t { engineering, medicine, combat };
inline constexpr std::array<std::string_view, 3> branch_names{"engineering", "medicine", "combat"};

/// One entry of `recipes.yml`. Its id is that of the item that it makes.
struct Recipe {
  std::string id;
  int count = 1;
  /// The maker must stand near a workbench or a fire.
  std::optional<Role> station;
  /// Skill in this branch improves the result.
  std::optional<Branch> branch;
  bool is_known_at_first = false, is_in_schematics = true;
  std::vector<Amount> parts;
};

}  // namespace rampart::refuge
