#include "plugins/refuge/land/plan/relief.hpp"

namespace rampart::refuge::landgen {
namespace {

constexpr float far_away = 1e9F, crater_floor = 4.5F;

/// Returns 1 along winding lines, and less to both sides of them.
float ridges(Dice dice, Point point, float wavelength) {
  return std::max(0.F, 1 - 2 * std::abs(dice.noise(point, wavelength)));
}

}  // namespace

Relief::Relief(Dice dice, const Layout& layout)
    : dice_(dice),
      stops_(layout.stops),
      shelter_(layout.middle_of(Place::shelter)),
      mast_(layout.middle_of(Place::radio_mast)),
      crater_(layout.middle_of(Place::reactor)),
      summit_(layout.middle_of(Place::observatory)) {}

ByRegion Relief::depths_at(Point point) const {
  const Point warped = point + Point{dice_[0].noise(point, 170), dice_[1].noise(point, 170)} * 60;
  std::array<float, region_names.size()> distances{};
  distances.fill(far_away);
  for (const Stop& stop : stops_) {
    float& least = distances[static_cast<std::size_t>(stop.region)];
    least = std::min(least, dot(warped - stop.middle, warped - stop.middle));
  }
  float nearest = far_away, second = far_away;
  for (float& distance : distances) {
    distance = std::sqrt(distance);
    second = std::min(second, std::max(nearest, distance));
    nearest = std::min(nearest, distance);
  }
  ByRegion depths;
  for (std::size_t index = 0; index < distances.size(); ++index) {
    depths.values[index] = (distances[index] == nearest ? second : nearest) - distances[index];
  }
  return depths;
}

float Relief::grade_at(Point point, const ByRegion& depths) const {
  float grade = 11.5F + 4 * dice_[2].noise(point, 210);
  grade += 6 * ramp(depths[Region::wastes], -100, 160);
  grade += 26 * ramp(depths[Region::heights], -80, 460);
  grade += 7 * ramp(length(point - shelter_), 85, 20);
  grade += 12 * ramp(length(point - summit_), 150, 30);
  grade = blend(grade, water_level + 1.5F, ramp(depths[Region::marsh], -120, 60));
  grade = blend(grade, city_level + 0.5F, ramp(depths[Region::city], -140, 20));
  grade = std::max(grade, water_level + 1.5F);
  const float out = distance_to_crater(point);
  grade += 5 * ramp(out, crater_radius + 50, crater_radius);
  return blend(crater_floor, grade, ramp(out, 48, crater_radius));
}

float Relief::beside_first_view(Point point) const {
  return ramp(length(point - nearest_between(shelter_, mast_, point)), 22, 55);
}

float Relief::hills_at(Point point, const ByRegion& depths) const {
  const float broad = dice_[3].noise(point, 130), fine = dice_[4].noise(point, 31);
  float hills = ramp(depths[Region::farmland], -60, 80) * (15 * broad + 2 * fine + 2);
  hills += ramp(depths[Region::city], -60, 80) * (5 * broad + 2 * fine);
  if (const float share = ramp(depths[Region::wastes], -40, 90); share > 0) {
    const float mesa = ramp(broad + 0.16F * fine, 0.3F, 0.36F);
    hills += share * blend(5 * ridges(dice_[5], point, 64), 19 + 2 * fine, mesa);
  }
  if (const float share = ramp(depths[Region::heights], -40, 260); share > 0) {
    const float ridge = ridges(dice_[6], point, 230);
    const float crags = ramp(dice_[12].noise(point, 62) + 0.35F * fine, 0.04F, 0.17F);
    hills += share * (ridge * ridge * (34 + 20 * broad) + (5 + 12 * ridge) * crags + 4 * fine);
  }
  // Landmarks stand in the open, where they are seen from afar.
  float nearest = far_away;
  for (const Stop& stop : stops_) {
    nearest = std::min(nearest, dot(point - stop.middle, point - stop.middle));
  }
  return std::max(hills, 0.F) * ramp(std::sqrt(nearest), 35, 125) * beside_first_view(point);
}

Nature Relief::nature_at(Point point) const {
  const ByRegion depths = depths_at(point);
  const float ripple = dice_[7].noise(point, 47);
  const float river = ramp(std::abs(dice_[8].noise(point, 520) + 0.05F * ripple), 0.05F, 0.004F);
  const float lake = ramp(dice_[9].noise(point, 150) + 0.15F * ripple, 0.4F, 0.56F);
  const float lowland = ramp(std::max(depths[Region::wastes], depths[Region::heights]), -30, -150);
  const float marsh = ramp(depths[Region::marsh], -40, 60);
  float wetness = std::max(river, lake);
  if (marsh > 0) {
    const float pools = ramp(0.55F * ripple + dice_[10].noise(point, 19), -0.26F, 0.1F);
    wetness = std::max(wetness, marsh * pools);
  }
  return {.grade = grade_at(point, depths),
          .hills = hills_at(point, depths),
          .wetness = wetness * lowland,
          .bed = blend(water_level - 2.5F, water_level - 0.8F, marsh),
          .woods = ramp(dice_[11].noise(point, 120) + 0.2F * ripple, 0.02F, 0.2F) *
                   beside_first_view(point),
          .depths = depths};
}

}  // namespace rampart::refuge::landgen
