#include "plugins/refuge/land/plan/planning.hpp"

namespace rampart::refuge::landgen {
namespace {

constexpr int half_pitch = city_pitch / 2;
constexpr float city_breadth = 150;

/// Returns the distance to the line through the city's stops.
float distance_from_downtown(const Plan& plan, Point point) {
  float least = 2 * land_radius;
  const std::vector<Stop>& stops = plan.layout.stops;
  for (std::size_t index = 1; index < stops.size(); ++index) {
    const Stop &from = stops[index - 1], &to = stops[index];
    if (from.region != Region::city || to.region != Region::city) continue;
    least = std::min(least, length(point - nearest_between(from.middle, to.middle, point)));
  }
  return least;
}

bool is_city_block(const Plan& plan, BlockPos middle) {
  const float out = distance_from_downtown(plan, point_of(middle));
  return out < half_pitch + 12 ||
         (out < city_breadth && plan.relief.depths_at(point_of(middle))[Region::city] > 60);
}

void for_each_city_block(const Plan& plan, const auto& visit) {
  const BlockPos cell = block_at(plan.layout.middle_of(Place::hospital) * (1.F / city_pitch));
  Area::around(cell, 11).for_each([&](int x, int z) {
    const BlockPos middle{x * city_pitch, city_level, z * city_pitch};
    if (is_city_block(plan, middle)) visit(middle);
  });
}

bool add_if_free(Plan& plan, const Piece& piece) {
  const bool is_free =
      is_free_of_pieces(plan, piece.area()) && is_free_of_roads(plan, piece.area());
  if (is_free) plan.pieces.add(piece);
  return is_free;
}

void fill_city_block(Plan& plan, BlockPos middle) {
  const Dice dice = plan.dice[3].at(middle.x, 0, middle.z);
  const bool is_downtown = distance_from_downtown(plan, point_of(middle)) < 85;
  if (dice[0].chance(is_downtown ? 42 : 18)) {
    const Design* whole = is_downtown ? dice[1].pick({&skyscraper, &skyscraper, &skyscraper,
                                                      &skyscraper, &fallen_tower, &park})
                                      : dice[1].pick({&park, &park, &fallen_tower});
    if (add_if_free(plan, {whole, middle, dice[2].between(0, 3)})) return;
  }
  for (int turns = 0; turns < 4; ++turns) {
    const Dice lot = dice[3][turns];
    const Design* design = is_downtown
                               ? lot.pick({&office_tower, &office_tower, &office_tower, &apartments,
                                           &apartments, &corner_shop, &rubble_lot, &car_park})
                               : lot.pick({&apartments, &apartments, &apartments, &corner_shop,
                                           &rubble_lot, &rubble_lot, &car_park, &workshop});
    add_if_free(plan, {design, middle + turned({10, 0, 10}, turns), turns});
  }
}

}  // namespace

std::vector<Point> plan_streets(Plan& plan) {
  std::vector<Point> crossings;
  for_each_city_block(plan, [&](BlockPos middle) {
    plan.terraces.add({Area::around(middle, half_pitch + 5), city_level, 12});
    for (int turns = 0; turns < 4; ++turns) {
      const Point from = point_of(middle + turned({-half_pitch, 0, half_pitch}, turns));
      const Point to = point_of(middle + turned({half_pitch, 0, half_pitch}, turns));
      crossings.push_back(from);
      // Two blocks share a street, which only one of them adds.
      if (turns < 2 || !is_city_block(plan, middle + turned({0, 0, city_pitch}, turns))) {
        add_straight_road(plan, from, to, Road::Kind::street);
      }
    }
  });
  return crossings;
}

void plan_city_blocks(Plan& plan) {
  for_each_city_block(plan, [&](BlockPos middle) { fill_city_block(plan, middle); });
}

}  // namespace rampart::refuge::landgen
