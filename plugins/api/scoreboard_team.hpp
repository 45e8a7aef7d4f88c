#pragma once

#include <vector>

#include "protocol/types/gameplay.hpp"
#include "protocol/types/team_style.hpp"

namespace rampart {

/// Players and other entities that clients draw as one team, until it is destroyed. It must not
/// outlive its `Game`. A member that leaves the world or is removed leaves the team. A team has no
/// rules of combat.
class ScoreboardTeam {
 public:
  virtual ~ScoreboardTeam() = default;
  virtual const TeamStyle& style() const = 0;
  virtual void set_style(TeamStyle style) = 0;

  /// The member leaves the team that it was in. Throws std::invalid_argument if it is not in this
  /// world.
  virtual void add(EntityId member) = 0;
  /// Does nothing unless it is a member.
  virtual void remove(EntityId member) = 0;
  virtual bool contains(EntityId member) const = 0;
  virtual std::vector<EntityId> members() const = 0;
};

}  // namespace rampart
