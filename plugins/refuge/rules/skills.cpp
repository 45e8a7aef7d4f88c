#include "plugins/refuge/rules/skills.hpp"

#include <algorithm>

namespace rampart::refuge {

int rank_in(const Skills& skills, Branch branch) {
  return static_cast<int>(std::ranges::count(skills, branch, branch_of));
}

SkillStatus status_of(Skill skill, const Skills& skills, int points) {
  constexpr int last_tier = 2;
  if (skills.contains(skill)) return SkillStatus::known;
  const bool is_master = std::ranges::count(skills, last_tier, tier_of) > 0;
  if (skills.contains(rival_of(skill)) || (is_master && tier_of(skill) == last_tier)) {
    return SkillStatus::excluded;
  }
  if (rank_in(skills, branch_of(skill)) < tier_of(skill)) return SkillStatus::needs_tier;
  return std::ssize(skills) < points ? SkillStatus::open : SkillStatus::needs_point;
}

}  // namespace rampart::refuge
