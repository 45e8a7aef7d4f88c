#pragma once

#include <functional>

#include "plugins/refuge/content/loot.hpp"
#include "plugins/refuge/content/recipes.hpp"
#include "plugins/refuge/content/story.hpp"
#include "plugins/refuge/content/survivors.hpp"

namespace rampart::refuge {

/// All that the operator's files say, with every reference between them checked. It never changes.
struct Content {
  std::map<std::string, ItemKind, std::less<>> items;
  /// These are the names of the groups of parts.
  std::map<std::string, Text, std::less<>> groups;
  std::vector<Amount> first_items;
  std::vector<Recipe> recipes;
  std::map<std::string, LootTable, std::less<>> loot;
  /// A block that is not here drops what it does in vanilla.
  std::map<Block, LootTable> salvage;
  std::vector<Survivor> survivors;
  Story story;

  // These return null for an id that the files lack, as one in an old save may be.
  const ItemKind* item(std::string_view id) const;
  const Recipe* recipe(std::string_view id) const;
  const Survivor* survivor(std::string_view id) const;

  /// Returns the name of an item or of a group.
  const Text& name_of(std::string_view what) const;
};

}  // namespace rampart::refuge
