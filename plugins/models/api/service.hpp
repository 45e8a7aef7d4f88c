#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "plugins/api/player.hpp"
#include "plugins/models/api/figure.hpp"

namespace models {

/// Offers the models as one load found them. `host.service<models::Service>()` is null while the
/// plugin `models` is off, and a new object after each load that changed them. Compare the pointers
/// at each `PluginsChanged`, and spawn again when they differ.
class Service {
 public:
  virtual bool contains(std::string_view id) const = 0;
  virtual std::size_t count() const = 0;

  /// Spawns the whole model as one still ItemDisplay, with its origin at `place` and its front,
  /// Blockbench's north, towards the yaw; `move_to` moves and turns it. Throws std::out_of_range
  /// for an unknown id. Show `layer` only to those for whom `is_visible_to` holds.
  virtual rampart::Entity spawn(rampart::World& world, std::string_view id,
                                const rampart::Location& place, rampart::Layer layer) const = 0;
  /// Spawns the model so that it can play its animations. The same holds for `id` and the layer.
  virtual std::unique_ptr<Figure> spawn_figure(rampart::World& world, std::string_view id,
                                               const FigureSpec& spec) const = 0;
  /// Returns how many displays its figure needs to be animated, or 0 if it has no animations.
  virtual std::size_t animated_parts_of(std::string_view id) const = 0;
  /// Returns whether the player has loaded a pack with exactly these models. Ask on `PlayerEntered`
  /// and `PackStatusChanged`, and about once a second, as a pack that is withdrawn raises no event.
  virtual bool is_visible_to(const rampart::Player& player) const = 0;

  /// Takes in `imports/` and loads the models again, in the background. `report` is empty, or a
  /// sender's `reply_later()`.
  virtual void reload(rampart::Reply report) = 0;

 protected:
  ~Service() = default;
};

}  // namespace models
