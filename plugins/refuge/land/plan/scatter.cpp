#include "plugins/refuge/land/plan/planning.hpp"
#include "plugins/refuge/land/plan/survey.hpp"

namespace rampart::refuge::landgen {
namespace {

/// There is something to loot beside a road at about these intervals.
constexpr float roadside_interval = 44;

void furnish_street(Plan& plan, const Road& street, Dice dice) {
  const Point way = unit(street.to - street.from);
  const int turns = turns_towards(across(way));
  const auto add = [&](const Design* design, int along, int aside, int more_turns) {
    const Point middle = street.from + way * along + across(way) * aside;
    const Piece piece{design, block_at(middle, city_level), turns + more_turns};
    if (is_free_of_pieces(plan, piece.area())) plan.pieces.add(piece);
  };
  add(&street_lamp, 9, -4, 0);
  add(&street_lamp, 39, 4, 2);
  const Design* wreck = dice[0].pick({&car, &car, &empty_car, &empty_car, &bus, &truck});
  add(wreck, dice[1].between(18, 22), dice[2].pick({-2, 2}), dice[3].pick({0, 2}));
  if (dice[4].chance(50)) add(&empty_car, 33, dice[5].pick({-2, 2}), dice[6].pick({0, 2}));
}

const Design* roadside_design(Road::Kind kind, Dice dice) {
  if (kind == Road::Kind::track) return dice.pick({&drone, &car, &ruin, &cottage});
  return dice.pick({&car, &car, &car, &car, &truck, &truck, &bus, &drone, &drone, &cottage, &house,
                    &ruin, &fuel_station, &checkpoint, &fallen_walker});
}

bool add_beside(Plan& plan, const Road& road, const Design* design, Dice dice) {
  const Point out = across(unit(road.to - road.from)) * (dice.chance(50) ? 1 : -1);
  for (const int gap : {1, 3, 6}) {
    const Point middle = road.to + out * (road.half_width() + design->half_depth + gap);
    Piece piece{design, block_at(middle), turns_towards(out * -1)};
    if (!is_free_of_roads(plan, piece.area())) continue;
    if (!is_free_of_pieces(plan, piece.area().grown(3))) return false;
    const Column column = column_at(plan, block_at(road.to).x, block_at(road.to).z);
    // A terrace beside another of a different level would make a step in the road.
    for (const Terrace* other : plan.terraces.near(piece.area())) {
      if (other->level != column.deck && other->area.overlaps(piece.area().grown(6))) return false;
    }
    piece.origin.y = column.deck;
    add_terraced(plan, piece, 7);
    return true;
  }
  return false;
}

const Design* wild_design(Region region, Dice dice) {
  switch (region) {
    case Region::farmland:
      return dice.pick({&barn, &cottage, &ruin, &pond, &wind_turbine, &wind_turbine, &drone,
                        &fallen_walker, &water_tower, &colossus});
    case Region::city:
      return dice.pick(
          {&rubble_lot, &apartments, &workshop, &ruin, &pylon, &fallen_walker, &pond, &colossus});
    case Region::marsh:
      return dice.pick(
          {&cottage, &cottage, &house, &chapel, &ruin, &drone, &fallen_walker, &colossus});
    case Region::wastes:
      return dice.pick({&fallen_walker, &colossus, &drone, &ruin, &truck, &pylon});
    case Region::heights:
      break;
  }
  return dice.pick({&pylon, &pylon, &pylon, &pond, &pond, &cottage, &drone});
}

}  // namespace

void plan_roadsides(Plan& plan) {
  float bare = 0;
  for (int index = 0; const Road& road : plan.roads.all()) {
    const Dice dice = plan.dice[6][index++];
    if (road.kind == Road::Kind::street) {
      furnish_street(plan, road, dice);
      continue;
    }
    bare = road.start == 0 ? roadside_interval / 2 : bare;
    bare += length(road.to - road.from);
    if (bare < roadside_interval) continue;
    if (add_beside(plan, road, roadside_design(road.kind, dice[0]), dice[1]) ||
        add_beside(plan, road, &car, dice[2])) {
      bare = 0;
    }
  }
}

void plan_wilds(Plan& plan) {
  constexpr int pitch = 88;
  Area::around({}, land_radius / pitch).for_each([&](int x, int z) {
    const Dice dice = plan.dice[7].at(x, 0, z);
    if (!dice[0].chance(72)) return;
    const Point point = point_at(x * pitch, z * pitch) + dice[1].offset(26);
    const Region region = plan.relief.region_at(point);
    Piece piece{wild_design(region, dice[2]), block_at(point), dice[3].between(0, 3)};
    const Area room = piece.area().grown(16);
    if (!is_free_of_terraces(plan, room) || !is_free_of_roads(plan, room)) return;
    if (plan.relief.distance_to_crater(point) < crater_radius) return;
    // Only pylons stand on peaks.
    if (region == Region::heights && plan.relief.nature_at(point).hills > 20) piece.design = &pylon;
    const Column column = column_at(plan, piece.origin.x, piece.origin.z);
    if ((column.is_flooded && region != Region::marsh) || column.ground > land_height - 42) return;
    // The houses of the marsh have sunk, and stand in a block of water.
    piece.origin.y = std::max(column.ground, water_level - 1);
    add_terraced(plan, piece, 12);
  });
}

}  // namespace rampart::refuge::landgen
