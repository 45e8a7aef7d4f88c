#include "plugins/gameplay/mobs/navigator.hpp"

#include <cmath>

namespace rampart::gameplay {
namespace {

constexpr double waypoint_radius = 0.4, arrival_radius = 0.25;
/// A body that is further from its waypoint has been thrown, and one that takes longer is stuck.
constexpr double longest_step = 2.25;
constexpr int most_ticks_on_step = 40;

double level_distance(Vec3 from, Vec3 to) {
  return Vec3{to.x - from.x, 0, to.z - from.z}.length();
}

bool has_reached(const Body& body, const Foothold& waypoint) {
  return level_distance(body.position, waypoint.feet) < waypoint_radius &&
         (body.in_water || std::abs(body.position.y - waypoint.feet.y) < 0.9);
}

}  // namespace

void Navigator::stop() {
  route_.reset();
  waypoint_.reset();
}

bool Navigator::is_off_course(const Body& body) const {
  return ticks_on_step_ > most_ticks_on_step ||
         level_distance(body.position, waypoint_->feet) > longest_step;
}

Navigator::Heading Navigator::lead(const Body& body, const Route::Key& key, Vec3 destination,
                                   BlockView blocks, std::uint64_t revision) {
  if (!route_ || route_->key() != key) {
    route_ = routes_.find_or_add(key);
    waypoint_.reset();
  }
  route_->lead_to(destination);
  const Terrain terrain(blocks, key.walker, key.costs);
  const bool have_blocks_changed = std::exchange(revision_, revision) != revision;
  ++ticks_on_step_;
  if (waypoint_ && have_blocks_changed) waypoint_ = terrain.foothold_at(waypoint_->cell);
  if (waypoint_ && is_off_course(body)) waypoint_.reset();

  if (waypoint_ && !has_reached(body, *waypoint_)) return {.toward = waypoint_->feet};
  if (waypoint_) return leave(*waypoint_, body, destination, terrain);
  if (const auto here = terrain.foothold_under(body.position, /*depth=*/1)) {
    return leave(*here, body, destination, terrain);
  }
  // A body that stands in a fire or in too small a gap has no foothold, and must get out of it.
  const bool is_falling = !body.on_ground && !body.in_water && !body.in_lava;
  return {.toward = is_falling ? std::nullopt : std::optional(destination)};
}

Navigator::Heading Navigator::leave(Foothold here, const Body& body, Vec3 destination,
                                    const Terrain& terrain) {
  using enum Route::Advice::Kind;
  const Route::Advice advice = route_->advise(here.cell);
  if (advice.kind == step) {
    if (const auto obstacle = terrain.obstacle_between(here.feet, advice.next.feet)) {
      waypoint_.reset();
      return {.progress = Progress::obstructed, .obstacle = *obstacle};
    }
  }
  // The advice may be from before a change of the blocks, and lead into a new pit.
  waypoint_ = advice.kind == step ? terrain.foothold_at(advice.next.cell) : std::nullopt;
  ticks_on_step_ = 0;
  if (waypoint_) return {.toward = waypoint_->feet};
  if (advice.kind == blocked) return {Progress::blocked};

  // A destination that has moved on must wait for the next search, since the way there is unknown.
  const double left = level_distance(body.position, destination);
  if (advice.kind != arrived || left > 1) return {};
  return left < arrival_radius + body.width / 2 ? Heading{Progress::arrived}
                                                : Heading{.toward = destination};
}

}  // namespace rampart::gameplay
