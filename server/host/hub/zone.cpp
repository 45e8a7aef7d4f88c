#include "server/host/hub/zone.hpp"

#include "server/maps/box.hpp"

namespace rampart::server {
namespace {

constexpr double half_a_player = 0.3, player_height = 1.8;
// This is enough for a carpet on the pad, and less than the first tick of a jump.
constexpr double pad_tolerance = 0.25;

}  // namespace

Vec3 lowest_corner_of(BlockPos block) {
  return {static_cast<double>(block.x), static_cast<double>(block.y), static_cast<double>(block.z)};
}

bool Zone::contains(Vec3 feet) const {
  return feet.x > low.x && feet.x < high.x && feet.y > low.y && feet.y < high.y && feet.z > low.z &&
         feet.z < high.z;
}

bool Zone::is_entered(Vec3 from, Vec3 to) const {
  // These are the shares of the step between which it is inside, along every axis so far.
  double enters = 0, leaves = 1;
  for (const auto axis : {&Vec3::x, &Vec3::z, &Vec3::y}) {
    const auto [least, most] = std::minmax(from.*axis, to.*axis);
    if (most <= low.*axis || least >= high.*axis) return false;
    if (least == most) continue;
    const double step = to.*axis - from.*axis;
    const double one = (low.*axis - from.*axis) / step, other = (high.*axis - from.*axis) / step;
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
  }
  return enters < leaves && !contains(from);
}

std::optional<Zone> zone_of(const Fixture& fixture) {
  if (fixture.kind == FixtureKind::launch_pad) {
    const auto [x, y, z] = fixture.at.position;
    const Vec3 low{std::floor(x), y - pad_tolerance, std::floor(z)};
    return Zone{low, low + Vec3{1, 2 * pad_tolerance, 1}};
  }
  if (fixture.kind != FixtureKind::portal) return std::nullopt;
  const Box blocks = Box::between(fixture.from, fixture.to);
  return Zone{lowest_corner_of(blocks.low) - Vec3{half_a_player, player_height, half_a_player},
              lowest_corner_of(blocks.high) + Vec3{1 + half_a_player, 1, 1 + half_a_player}};
}

}  // namespace rampart::server
