#pragma once

#include "plugins/api/rules/random.hpp"
#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/rules/goods.hpp"
#include "plugins/refuge/rules/skills.hpp"

namespace rampart::refuge {

/// The items that a maker has picked for a recipe.
struct Assembly {
  /// There is one for each of the recipe's parts.
  std::vector<const ItemKind*> parts;
  /// A weapon may take one more part, which has a trait.
  const ItemKind* extra = nullptr;
};

/// Returns the items that can be the part `what`, from the lowest grade up.
std::vector<const ItemKind*> choices_for(const Content& content, std::string_view what);

/// Returns what the assembly uses up, with each item once.
std::vector<Amount> cost_of(const Recipe& recipe, const Assembly& assembly);

/// The quality is the mean grade of the parts that could be chosen, and half a grade more for each
/// skill in the recipe's branch. Of what has no quality, each skill makes a quarter more.
Goods result_of(const Content& content, const Recipe& recipe, const Assembly& assembly,
                const Skills& skills);

/// What taking one item apart leaves.
struct Remains {
  std::vector<Goods> parts;
  std::vector<std::string> recipes;
};

/// Returns nothing for what cannot be taken apart. Nobody gets back more than an item cost.
std::optional<Remains> remains_of(const Content& content, const ItemKind& kind,
                                  const Skills& skills);

/// Picks one of the first three recipes that are not `known`, so that simple things come first.
const Recipe* recipe_in_schematic(const Content& content, const std::set<std::string>& known,
                                  Random& random);

/// `luck` multiplies each line's chance.
std::vector<Goods> roll(const Content& content, const LootTable& table, double luck,
                        Random& random);

}  // namespace rampart::refuge
