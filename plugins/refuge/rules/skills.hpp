#pragma once

#include <set>

#include "plugins/refuge/content/recipes.hpp"

namespace rampart::refuge {

/// Each branch has three tiers, and each tier two skills that exclude each other. They stand here
/// in that order.
enum class Skill : std::uint8_t {
  // Engineering.
  tinkerer,
  scavenger,
  electrician,
  mason,
  gunsmith,
  inventor,
  // Medicine.
  herbalist,
  iron_stomach,
  medic,
  hardy,
  immunologist,
  second_wind,
  // Combat.
  brawler,
  marksman,
  prowler,
  bulwark,
  hunter,
  berserker,
};
inline constexpr std::array<std::string_view, 18> skill_names{
    "tinkerer",  "scavenger",    "electrician", "mason",   "gunsmith",     "inventor",
    "herbalist", "iron_stomach", "medic",       "hardy",   "immunologist", "second_wind",
    "brawler",   "marksman",     "prowler",     "bulwark", "hunter",       "berserker"};

using Skills = std::set<Skill>;

constexpr Branch branch_of(Skill skill) {
  return static_cast<Branch>(static_cast<int>(skill) / 6);
}
/// Tiers count from 0.
constexpr int tier_of(Skill skill) {
  return static_cast<int>(skill) % 6 / 2;
}
constexpr Skill rival_of(Skill skill) {
  return static_cast<Skill>(static_cast<int>(skill) ^ 1);
}

/// Returns how many skills of that branch there are, from 0 to 3.
int rank_in(const Skills& skills, Branch branch);

enum class SkillStatus : std::uint8_t { known, open, needs_point, needs_tier, excluded };

/// `points` counts all that have been earned, spent or not. A third tier closes those of the other
/// branches.
SkillStatus status_of(Skill skill, const Skills& skills, int points);

}  // namespace rampart::refuge
