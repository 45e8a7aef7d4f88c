#include "plugins/refuge/land/plan/planning.hpp"
#include "plugins/refuge/land/plan/survey.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Returns the building of a town's nth lot. The first lots are at its crossroads.
const Design* building_for(int lot, Dice dice) {
  if (lot == 0) return &store;
  if (lot == 2) return dice.pick({&chapel, &chapel, &fuel_station, &apartments});
  if (lot == 5) return &workshop;
  if (lot == 9) return dice.pick({&water_tower, &water_tower, &checkpoint});
  return dice.pick({&house, &house, &house, &cottage, &cottage, &cottage, &ruin, &barn});
}

/// A lot needs room, and a street in front of it.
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
  for (int turns = 0; turns < 4; ++turns) {
    const Dice parking = dice[-1 - turns];
    Piece piece{&empty_car, crossroads + turned({parking[0].between(10, 30), 0, 1}, turns), turns};
    piece.origin.y = column_at(plan, piece.origin.x, piece.origin.z).deck;
    if (parking[1].chance(70) && is_free_of_pieces(plan, piece.area())) plan.pieces.add(piece);
  }
}

}  // namespace

void add_town(Plan& plan, BlockPos crossroads, int turns) {
  const auto at = [&](int x, int z) { return crossroads + turned({x, 0, z}, turns); };
  plan.towns.push_back(crossroads);
  // In the marsh each house has its own islet, and the streets are boardwalks.
  if (plan.relief.region_at(point_of(crossroads)) != Region::marsh) {
    plan.terraces.add(
        {Area::between(at(-town_length, -town_breadth), at(town_length, town_breadth)),
         crossroads.y, 30});
  }
  add_straight_road(plan, point_of(at(-town_length, 0)), point_of(at(town_length, 0)),
                    Road::Kind::lane);
  add_straight_road(plan, point_of(at(0, -town_breadth)), point_of(at(0, town_breadth)),
                    Road::Kind::lane);
}

void plan_town_houses(Plan& plan) {
  for (const BlockPos crossroads : plan.towns) build_town(plan, crossroads);
}

}  // namespace rampart::refuge::landgen
