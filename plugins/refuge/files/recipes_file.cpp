#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {

void read_recipes(const Entry& file, const References& references, Content& content) {
  enum class Learnt : std::uint8_t { at_first, anywhere, from_story };
  constexpr std::array<std::string_view, 3> learnt_names{"at_first", "anywhere", "from_story"};
  constexpr std::array<std::string_view, 2> station_names{"workbench", "fire"};
  constexpr std::array stations{Role::workbench, Role::fire};

  for (const Entry& entry : file.members()) {
    entry.allow_only({"parts", "count", "at", "skill", "learnt"});
    Recipe recipe{.id = references.key(Sort::item, entry),
                  .count = entry.whole_or("count", 1, 1, 64),
                  .parts = references.amounts(Sort::part, entry["parts"])};
    if (recipe.parts.empty() || recipe.parts.size() > 5) {
      entry["parts"].fail("a recipe has from 1 to 5 kinds of part");
    }
    if (const auto at = entry.find("at")) {
      recipe.station = stations.at(at->one_of<std::size_t>(station_names));
    }
    if (const auto skill = entry.find("skill")) recipe.branch = skill->one_of<Branch>(branch_names);
    if (const auto learnt = entry.find("learnt")) {
      const auto how = learnt->one_of<Learnt>(learnt_names);
      recipe.is_known_at_first = how == Learnt::at_first;
      recipe.is_in_schematics = how == Learnt::anywhere;
    }
    content.recipes.push_back(std::move(recipe));
  }
}

}  // namespace rampart::refuge
