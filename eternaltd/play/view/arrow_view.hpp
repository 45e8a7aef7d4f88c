#pragma once

#include <optional>
#include <vector>

#include "eternaltd/play/view/visibility.hpp"
#include "eternaltd/rules/events.hpp"

namespace etd {

/// Shows each arrow as an item display that points at its target. It appears at the muzzle in the
/// tick before a beat, and glides on from each beat.
class ArrowView {
 public:
  ArrowView(const ViewContext& view, const Visibility& visibility)
      : view_(view), visibility_(visibility) {}

  void on(const event::ArrowLaunched& launched);
  void on(const event::ArrowEnded& ended);
  void tick();

 private:
  struct Course {
    Point from, to;
  };
  struct Sprite {
    rampart::Entity display;
    /// This is the course at the launch. It is dropped with the first glide.
    std::optional<Course> launch;
  };

  void before_beat();
  void on_beat();
  rampart::Entity spawn(Course course) const;
  Course course_to(Point from, EnemyId target) const;

  const ViewContext& view_;
  const Visibility& visibility_;
  std::vector<Sprite> sprites_;
  /// An arrow that has ended before its first glide is still shown for one. It waits in the first
  /// of these, and glides in the second.
  std::vector<Sprite> short_flights_;
  std::vector<rampart::Entity> landing_;
};

}  // namespace etd
