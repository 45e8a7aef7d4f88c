#include "plugins/refuge/land/plan/planning.hpp"

namespace rampart::refuge::landgen {
namespace {

/// Says what ground is sought.
struct Wish {
  Region region{};
  /// Nothing else is within this distance.
  int radius = 0;
  float farthest_from_road = 0;
  /// The way in begins this far from the middle.
  int entrance = 0;
  float least_to_stop = 0;
};

/// Free ground, and a way from it to a road.
struct Spot {
  BlockPos middle;
  /// These turn a design's front to the way.
  int turns = 0;
  std::vector<Point> way;
};

Point nearest_junction(const Plan& plan, Point point) {
  const auto distance = [&](const Road& road) { return dot(road.to - point, road.to - point); };
  return std::ranges::min_element(plan.roads.all(), {}, distance)->to;
}

std::optional<Spot> try_spot(const Plan& plan, const Wish& wish, Point point) {
  if (plan.relief.depths_at(point)[wish.region] < 2 * wish.radius) return std::nullopt;
  if (plan.relief.distance_to_crater(point) < crater_radius + 30 + wish.radius) return std::nullopt;
  const auto is_near = [&](const Stop& stop) {
    return length(stop.middle - point) < wish.least_to_stop;
  };
  if (std::ranges::any_of(plan.layout.stops, is_near)) return std::nullopt;
  const Nature nature = plan.relief.nature_at(point);
  if (nature.hills > 12) return std::nullopt;
  const BlockPos middle = block_at(point, floored(nature.grade));
  const Area area = Area::around(middle, wish.radius);
  if (!is_free_of_terraces(plan, area.grown(20)) || !is_free_of_roads(plan, area.grown(12))) {
    return std::nullopt;
  }

  const Point junction = nearest_junction(plan, point);
  if (length(junction - point) > wish.farthest_from_road) return std::nullopt;
  Spot spot{middle, turns_towards(junction - point)};
  const Point entrance = point_of(middle + turned({0, 0, wish.entrance}, spot.turns));
  spot.way = winding_course(plan, entrance, junction);
  const auto is_open = [&](Point step) {
    return is_free_of_pieces(plan, Area::around(block_at(step), 8));
  };
  if (!std::ranges::all_of(spot.way, is_open)) return std::nullopt;
  return spot;
}

/// Looks ever further from the roads, until it has found a spot or used up `attempts`.
std::optional<Spot> find_spot(const Plan& plan, Wish wish, int attempts) {
  const Dice dice = plan.dice[4][static_cast<int>(plan.roads.all().size())];
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Point point = dice[attempt].offset(land_radius - wish.radius - 50);
    if (auto spot = try_spot(plan, wish, point)) return spot;
    wish.farthest_from_road += 0.25F;
  }
  return std::nullopt;
}

void plan_far_core(Plan& plan, Corruption kind, Region region) {
  const Wish wish{region, 16, 90, 12, 190};
  // A fair share of every region will do, so the search ends after a few dozen attempts.
  const Spot spot = find_spot(plan, wish, 1'000'000).value();
  add_road(plan, spot.way, Road::Kind::track);
  add_core(plan, kind, spot.middle);
}

void plan_town(Plan& plan, Region region, float farthest_from_road) {
  const auto spot = find_spot(plan, {region, town_length, farthest_from_road, town_length}, 3000);
  if (!spot) return;
  add_road(plan, spot->way, Road::Kind::lane);
  add_town(plan, spot->middle, spot->turns + 1);
}

void plan_lab(Plan& plan, Region region) {
  const auto spot = find_spot(plan, {region, 14, 130, field_lab.half_depth + 1, 110}, 1000);
  if (!spot) return;
  add_road(plan, spot->way, Road::Kind::track);
  add_terraced(plan, {&field_lab, spot->middle, spot->turns}, 18);
}

}  // namespace

void plan_branches(Plan& plan) {
  using enum Region;
  plan_far_core(plan, Corruption::jamming, heights);
  plan_far_core(plan, Corruption::blight, farmland);
  plan_far_core(plan, Corruption::drift, marsh);
  for (const float farthest_from_road : {120.F, 260.F, 380.F}) {
    for (const Region region : {farmland, city, marsh, wastes, heights}) {
      plan_town(plan, region, farthest_from_road);
    }
  }
  for (const Region region : {farmland, city, marsh, marsh, wastes, wastes, heights}) {
    plan_lab(plan, region);
  }
}

}  // namespace rampart::refuge::landgen
