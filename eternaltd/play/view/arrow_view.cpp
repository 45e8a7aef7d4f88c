#include "eternaltd/play/view/arrow_view.hpp"

#include <algorithm>
#include <utility>

#include "eternaltd/play/view/beat.hpp"

namespace etd {
namespace {

namespace meta = rampart::meta;

// The arrow's sprite has its head at the top right, which is (1, 1, 0) in the item's model. An item
// display turns its item half round y, to (-1, 1, 0), then applies this rotation, and then its own
// yaw and pitch, for which ahead is +z. So: -45° round z stands the arrow up, and 90° round x lays
// it flat, head first, with its face to the sky.
constexpr rampart::Quaternion head_first{0.6532815F, 0.2705981F, -0.2705981F, 0.6532815F};

rampart::Vec3 vector_of(Point way) {
  return {way.x, way.y, way.z};
}

}  // namespace

void ArrowView::on(const event::ArrowLaunched& launched) {
  const Point muzzle = muzzle_of(tower_of(view_.match, launched.tower).cell);
  slot_for(sprites_, launched.arrow) = {.launch = course_to(muzzle, launched.target)};
}

void ArrowView::on(const event::ArrowEnded& ended) {
  Sprite sprite = std::exchange(slot_for(sprites_, ended.arrow), {});
  if (sprite.launch) short_flights_.push_back(std::move(sprite));
}

void ArrowView::tick() {
  if (is_beat(view_.now())) return on_beat();
  // A move in the tick of the spawn would only change where the display appears.
  if (is_beat(view_.now() + Ticks{1})) before_beat();
}

void ArrowView::before_beat() {
  for (const Arrow& arrow : view_.match.arrows) {
    auto& [display, launch] = slot_for(sprites_, arrow.id);
    // An arrow has no launch if it was in flight when its match was saved.
    if (!display) display = spawn(launch ? *launch : course_to(arrow.position, arrow.target));
  }
  for (auto& [display, launch] : short_flights_) {
    if (!display) display = spawn(*launch);
  }
}

void ArrowView::on_beat() {
  for (const Arrow& arrow : view_.match.arrows) {
    auto& [display, launch] = slot_for(sprites_, arrow.id);
    if (!display) continue;
    launch.reset();
    // The display is sent to where the arrow will be when the glide ends, or it would vanish short
    // of its target.
    const auto [from, to] = course_to(arrow.position, arrow.target);
    const rampart::Vec3 way = vector_of(to - from);
    const double share = std::min(1.0, arrow_speed * beat.count / way.length());
    display.move_to({view_.to_world(from) + way * share, rotation_along(way)});
  }
  landing_.clear();
  for (auto& [display, launch] : short_flights_) {
    if (!display) continue;
    const auto [from, to] = *std::exchange(launch, {});
    display.move_to({view_.to_world(to), rotation_along(vector_of(to - from))});
    landing_.push_back(std::move(display));
  }
  std::erase_if(short_flights_, [](const Sprite& sprite) { return !sprite.launch; });
}

rampart::Entity ArrowView::spawn(Course course) const {
  rampart::Entity display =
      view_.world.spawn({.type = rampart::EntityType::item_display,
                         .location = {view_.to_world(course.from),
                                      rotation_along(vector_of(course.to - course.from))},
                         .sync_interval = beat.count,
                         .on_ground = false});
  static const rampart::Boxed<rampart::ItemStack> sprite{{.type = rampart::Item::arrow}};
  display.share(meta::displayed_item, sprite);
  display.set(meta::left_rotation, head_first);
  display.set(meta::teleport_duration, beat.count);
  if (const float zoom = visibility_.zoom(); zoom > 1) display.set(meta::scale, {zoom, zoom, zoom});
  visibility_.extend_range(display);
  return display;
}

ArrowView::Course ArrowView::course_to(Point from, EnemyId target) const {
  return {from, eyes_of(view_.match, enemy_of(view_.match, target))};
}

}  // namespace etd
