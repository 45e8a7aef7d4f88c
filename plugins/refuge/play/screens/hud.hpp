#pragma once

#include "plugins/refuge/play/people/goals.hpp"

namespace rampart::refuge {

/// Keeps the day, the body's needs and the goal in each player's sidebar, and aims their compass.
class Hud {
 public:
  Hud(World& world, const Catalog& catalog, const Land& land, const WorldState& state, Crew& crew,
      const Goals& goals);

 private:
  enum class Bearing : std::uint8_t { goal, bed, death };

  void show(const Crew::Member& member, const Goal& goal);
  std::optional<BlockPos> target_of(const Crew::Member& member, const Goal& goal,
                                    Bearing bearing) const;
  void turn_compass(RightClick& click);

  World& world_;
  const Catalog& catalog_;
  const Land& land_;
  const WorldState& state_;
  Crew& crew_;
  const Goals& goals_;
  gameplay::PerPlayer<Bearing> bearings_;
  Handles handles_;
};

}  // namespace rampart::refuge
