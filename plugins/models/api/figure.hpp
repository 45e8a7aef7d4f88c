#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "plugins/api/entity.hpp"
#include "plugins/api/rules/ticks.hpp"

namespace models {

/// Animations start and advance only when a world's age is a multiple of this, so they add no
/// socket writes to a game that sends its moves in those ticks. Clients glide in between.
inline constexpr int beat_ticks = rampart::client::glide_ticks;

struct FigureSpec {
  /// This is where the model's origin is. Its front, Blockbench's north, is towards the yaw.
  rampart::Location place;
  rampart::Layer layer = rampart::Layer::everyone;
  float scale = 1;
  /// A still figure is one display, and has no animations.
  bool is_still = false;
};

/// A model in a world, with a display for each part that moves by itself. It begins with the
/// animations `spawn` and `idle`, if it has them. Like an `Entity`, it is for its world's worker
/// alone, and must not outlive that world's `Game`.
class Figure {
 public:
  virtual ~Figure() = default;

  /// Clients glide it there within a beat.
  virtual void move_to(const rampart::Location& place) = 0;

  /// Plays an animation from the next beat, and returns its length, or nothing if there is none of
  /// that name. One that loops waits for one that plays once, and is returned to after each such.
  /// One that holds keeps its last pose until the next call.
  virtual std::optional<rampart::Ticks> play(std::string_view animation) = 0;
  /// Ends the looping or the holding, and returns to the pose in which the model was built.
  virtual void stop() = 0;

  /// Draws an outline in the colour 0xRRGGBB, or none.
  virtual void set_glow(std::optional<std::int32_t> rgb) = 0;
  /// Does so only for those who see `layer`, for as long as the result is kept.
  [[nodiscard]] virtual std::shared_ptr<void> glow_on(rampart::Layer layer, std::int32_t rgb) = 0;
};

}  // namespace models
