#include "plugins/refuge/rules/crafting.hpp"

#include <algorithm>

namespace rampart::refuge {
namespace {

double mean_grade(const Content& content, const Recipe& recipe, const Assembly& assembly) {
  int grades = 0, count = 0;
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    const Amount& part = recipe.parts[index];
    if (!content.groups.contains(part.what)) continue;
    grades += assembly.parts[index]->part->grade * part.count;
    count += part.count;
  }
  return count > 0 ? static_cast<double>(grades) / count : 0;
}

}  // namespace

std::vector<const ItemKind*> choices_for(const Content& content, std::string_view what) {
  if (const ItemKind* only = content.item(what)) return {only};
  std::vector<const ItemKind*> choices;
  for (const auto& [id, kind] : content.items) {
    if (kind.counts_as(what)) choices.push_back(&kind);
  }
  std::ranges::stable_sort(choices, {}, [](const ItemKind* kind) { return kind->part->grade; });
  return choices;
}

std::vector<Amount> cost_of(const Recipe& recipe, const Assembly& assembly) {
  std::map<std::string, int> counts;
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    counts[assembly.parts[index]->id] += recipe.parts[index].count;
  }
  if (assembly.extra != nullptr) ++counts[assembly.extra->id];
  std::vector<Amount> cost;
  cost.reserve(counts.size());
  for (const auto& [id, count] : counts) cost.push_back({id, count});
  return cost;
}

Goods result_of(const Content& content, const Recipe& recipe, const Assembly& assembly,
                const Skills& skills) {
  Goods result{recipe.id, recipe.count};
  const int rank = recipe.branch ? rank_in(skills, *recipe.branch) : 0;
  if (assembly.extra != nullptr) result.trait = assembly.extra->part->trait;
  if (!content.item(recipe.id)->has_quality()) {
    result.count += (recipe.count * rank + 2) / 4;
    return result;
  }
  const double grade = mean_grade(content, recipe, assembly) + rank / 2.0 +
                       (skills.contains(Skill::inventor) ? 1 : 0);
  result.quality = std::min(static_cast<Quality>(static_cast<int>(grade)), Quality::masterwork);
  return result;
}

std::optional<Remains> remains_of(const Content& content, const ItemKind& kind,
                                  const Skills& skills) {
  const bool is_scavenger = skills.contains(Skill::scavenger);
  Remains remains;
  if (kind.junk) {
    for (const auto& [id, count] : kind.junk->gives) {
      remains.parts.push_back({id, count + (is_scavenger ? 1 : 0)});
    }
    remains.recipes = kind.junk->teaches;
    return remains;
  }
  // Skill makes more of what has no quality, so its parts would multiply.
  const Recipe* recipe = content.recipe(kind.id);
  if (recipe == nullptr || !kind.has_quality()) return std::nullopt;
  for (const auto& [what, count] : recipe->parts) {
    const int saved = count * (is_scavenger ? 3 : 2) / (4 * recipe->count);
    if (saved > 0) remains.parts.push_back({choices_for(content, what).front()->id, saved});
  }
  remains.recipes = {recipe->id};
  return remains;
}

const Recipe* recipe_in_schematic(const Content& content, const std::set<std::string>& known,
                                  Random& random) {
  std::vector<const Recipe*> unknown;
  for (const Recipe& recipe : content.recipes) {
    if (recipe.is_known_at_first || !recipe.is_in_schematics || known.contains(recipe.id)) continue;
    if (unknown.size() < 3) unknown.push_back(&recipe);
  }
  if (unknown.empty()) return nullptr;
  return unknown[random.between(0, static_cast<int>(unknown.size()) - 1)];
}

std::vector<Goods> roll(const Content& content, const LootTable& table, double luck,
                        Random& random) {
  std::vector<Goods> found;
  for (const LootLine& line : table) {
    if (!random.chance(static_cast<int>(line.percent * luck))) continue;
    Goods goods{line.item, random.between(line.least, line.most)};
    // What was made before the Rupture is well made, but has seen use.
    if (const int durability = content.item(line.item)->durability; durability > 0) {
      goods.quality = Quality::sound;
      goods.damage = random.between(durability / 3, durability);
    }
    found.push_back(std::move(goods));
  }
  return found;
}

}  // namespace rampart::refuge
