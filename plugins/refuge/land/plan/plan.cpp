#include "plugins/refuge/land/plan/planning.hpp"

namespace rampart::refuge::landgen {

Plan::Plan(std::uint64_t seed)
    : dice{Random{seed}.next()}, layout(dice[0]), relief(dice[1], layout) {
  // All roads come before any house, so that no house stands in a road.
  plan_story(*this, plan_streets(*this));
  plan_branches(*this);
  plan_city_blocks(*this);
  plan_town_houses(*this);
  plan_roadsides(*this);
  plan_wilds(*this);
}

std::vector<Point> winding_course(const Plan& plan, Point from, Point to) {
  const float distance = length(to - from);
  const int steps = floored(distance / 14) + 1;
  std::vector<Point> course;
  for (int step = 0; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    const Point straight = from + (to - from) * share;
    const float swing = std::min(distance * 0.3F, 70.F) * ramp(std::abs(share - 0.5F), 0.5F, 0.1F);
    course.push_back(straight +
                     across(unit(to - from)) * (swing * plan.dice[2].noise(straight, 140)));
  }
  return course;
}

void add_road(Plan& plan, std::span<const Point> course, Road::Kind kind) {
  float start = 0;
  for (std::size_t index = 1; index < course.size(); ++index) {
    const float stretch = length(course[index] - course[index - 1]);
    if (stretch > 0) plan.roads.add({course[index - 1], course[index], kind, start});
    start += stretch;
  }
}

void add_straight_road(Plan& plan, Point from, Point to, Road::Kind kind) {
  add_road(plan, std::array{from, to}, kind);
}

void add_core(Plan& plan, Corruption kind, BlockPos ground) {
  add_terraced(plan, {&design_of(kind), ground}, 14);
  plan.cores.push_back({kind, ground + BlockPos{0, 1, 0}});
}

void add_terraced(Plan& plan, const Piece& piece, int skirt) {
  plan.pieces.add(piece);
  plan.terraces.add(
      {piece.area().grown(1), piece.origin.y, skirt_at(plan, point_of(piece.origin), skirt)});
}

bool is_free_of_pieces(const Plan& plan, const Area& area) {
  return std::ranges::none_of(plan.pieces.near(area),
                              [&](const Piece* piece) { return piece->area().overlaps(area); });
}

bool is_free_of_roads(const Plan& plan, const Area& area) {
  return std::ranges::none_of(plan.roads.near(area), [&](const Road* road) {
    const Area widened = area.grown(floored(road->half_width()));
    if (!widened.overlaps(Area::between(block_at(road->from), block_at(road->to)))) return false;
    // The road's line crosses the area unless all of that lies to one side of it.
    const Point normal = across(road->to - road->from);
    const Point low = point_at(widened.low_x, widened.low_z);
    const Point half = (point_at(widened.high_x, widened.high_z) - low) * 0.5F;
    return std::abs(dot(low + half - road->from, normal)) <=
           half.x * std::abs(normal.x) + half.z * std::abs(normal.z);
  });
}

bool is_free_of_terraces(const Plan& plan, const Area& area) {
  return std::ranges::none_of(plan.terraces.near(area),
                              [&](const Terrace* terrace) { return terrace->area.overlaps(area); });
}

int skirt_at(const Plan& plan, Point point, int wanted) {
  return plan.relief.depths_at(point)[Region::marsh] > 60 ? std::min(wanted, 5) : wanted;
}

int grade_level(const Plan& plan, Point point) {
  return floored(plan.relief.nature_at(point).grade);
}

}  // namespace rampart::refuge::landgen
