#include "plugins/refuge/land/plan/planning.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Returns the building of a town's nth lot. Each town has one of the first few.
const Design* building_for(int lot, Dice dice) {
  const std::array first{&store, &chapel, &workshop, &house, &water_tower};
  if (lot < static_cast<int>(first.size())) return first[lot];
  return dice.pick({&house, &house, &house, &cottage, &cottage, &cottage, &ruin, &barn});
}

/// A lot needs the town's level ground, and a street in front of it.
bool is_building_plot(const Plan& plan, const Piece& piece) {
  const BlockPos doorstep = piece.to_world({0, 0, piece.design->half_depth + 3});
  return is_free_of_pieces(plan, piece.area().grown(1)) && is_free_of_roads(plan, piece.area()) &&
         !is_free_of_roads(plan, Area::around(doorstep, 0));
}

void build_town(Plan& plan, BlockPos crossroads) {
  const Dice dice = plan.dice[5].at(crossroads.x, 0, crossroads.z);
  int lots = 0;
  for (int along = 11; along <= town_length - 6; along += 2) {
    for (int turns = 0; turns < 4; ++turns) {
      for (const int side : {-1, 1}) {
        const Design* design = building_for(lots, dice[lots]);
        const BlockPos own{side * along, 0, -design->half_depth - 4};
        const Piece piece{design, crossroads + turned(own, turns), turns};
        if (!is_building_plot(plan, piece)) continue;
        add_terraced(plan, piece, 8);
        ++lots;
      }
    }
  }
}

}  // namespace

void add_town(Plan& plan, BlockPos crossroads, int turns) {
  const auto at = [&](int x, int z) { return crossroads + turned({x, 0, z}, turns); };
  plan.towns.push_back(crossroads);
  plan.terraces.add({Area::between(at(-town_length, -town_breadth), at(town_length, town_breadth)),
                     crossroads.y, 30});
  add_straight_road(plan, point_of(at(-town_length, 0)), point_of(at(town_length, 0)),
                    Road::Kind::lane);
  add_straight_road(plan, point_of(at(0, -town_breadth)), point_of(at(0, town_breadth)),
                    Road::Kind::lane);
}

void plan_town_houses(Plan& plan) {
  for (const BlockPos crossroads : plan.towns) build_town(plan, crossroads);
}

}  // namespace rampart::refuge::landgen
