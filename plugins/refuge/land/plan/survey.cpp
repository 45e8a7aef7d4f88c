#include "plugins/refuge/land/plan/survey.hpp"

namespace rampart::refuge::landgen {
namespace {

Nature blend_natures(const Nature& a, const Nature& b, int quarters) {
  const float share = static_cast<float>(quarters) / 4;
  Nature mixed{blend(a.grade, b.grade, share), blend(a.hills, b.hills, share),
               blend(a.wetness, b.wetness, share), blend(a.bed, b.bed, share),
               blend(a.woods, b.woods, share)};
  for (std::size_t index = 0; index < region_names.size(); ++index) {
    mixed.depths.values[index] = blend(a.depths.values[index], b.depths.values[index], share);
  }
  return mixed;
}

Region mingled_region(ByRegion depths, Dice dice, int x, int z) {
  constexpr float border = 50;
  if (depths[depths.greatest()] > border) return depths.greatest();
  for (int index = 0; float& depth : depths.values) {
    const Dice own = dice[index++];
    if (depth < -border) continue;
    depth += border * own.noise(point_at(x, z), 11) + own.at(x, 0, z).between(-9, 9);
  }
  return depths.greatest();
}

}  // namespace

Survey::Survey(const Plan& plan, const Area& area)
    : dice_(plan.dice[100]),
      lattice_{area.low_x >> 2, area.low_z >> 2, (area.high_x + 3) >> 2, (area.high_z + 3) >> 2},
      roads_(plan.roads.near(area)),
      terraces_(plan.terraces.near(area)) {
  samples_.reserve(lattice_.size());
  lattice_.for_each(
      [&](int x, int z) { samples_.push_back(plan.relief.nature_at(point_at(4 * x, 4 * z))); });
  for (const Piece* piece : plan.pieces.near(area)) clearings_.push_back(piece->reach());
}

Nature Survey::nature_at(int x, int z) const {
  const auto row = [&](int lattice_z) {
    return blend_natures(samples_[lattice_.index_of(x >> 2, lattice_z)],
                         samples_[lattice_.index_of((x + 3) >> 2, lattice_z)], x & 3);
  };
  return blend_natures(row(z >> 2), row((z + 3) >> 2), z & 3);
}

float Survey::find_road(Column& column) const {
  const Point point = point_at(column.x, column.z);
  float nearest = Road::cutting;
  for (const Road* road : roads_) {
    const Point foot = nearest_between(road->from, road->to, point);
    const float distance = length(point - foot), to_edge = distance - road->half_width();
    if (distance >= Road::cutting) continue;
    nearest = std::min(nearest, distance);
    if (to_edge <= 0 && column.is_road()) {
      const Point way = unit(road->to - road->from);
      column.is_crossing |= std::abs(dot(way, unit(column.road->to - column.road->from))) < 0.7F;
    }
    if (to_edge >= column.to_road) continue;
    column.road = road;
    column.to_road = to_edge;
    column.along_road = road->start + length(foot - road->from);
  }
  return nearest;
}

Column Survey::at(int x, int z) const {
  const Nature nature = nature_at(x, z);
  Column column{
      .x = x, .z = z, .region = mingled_region(nature.depths, dice_, x, z), .woods = nature.woods};
  const float from_road = find_road(column);

  // The land has a weight of 1, and a terrace's grows without bound towards its edge.
  float weights = 1, levels = 0;
  for (const Terrace* terrace : terraces_) {
    const float share = ramp(terrace->area.distance_to(x, z), terrace->skirt, 0);
    const float weight = share / (1.0001F - share);
    weights += weight;
    levels += weight * (terrace->level + 0.5F);
    column.is_terraced |= share == 1;
  }

  const float dry = nature.grade + nature.hills * ramp(from_road, 5, Road::cutting);
  // Beside a road the banks are steep, which keeps its bridges short.
  const float wetness =
      blend(ramp(nature.wetness, 0.45F, 0.8F), nature.wetness, ramp(from_road, 4, 16));
  column.ground = floored((blend(dry, nature.bed, wetness) + levels) / weights);
  column.deck = floored((dry + levels) / weights);
  column.is_flooded = nature.depths[Region::wastes] < 0 && column.ground < water_level;
  column.is_cleared =
      std::ranges::any_of(clearings_, [&](const Area& area) { return area.contains(x, z); });
  return column;
}

}  // namespace rampart::refuge::landgen
