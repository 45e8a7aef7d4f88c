#pragma once

#include <memory>

#include "plugins/api/world.hpp"
#include "plugins/models/api/figure.hpp"
#include "plugins/models/convert/rig.hpp"

namespace models {

/// Spawns a display of the item, which shows across a whole level.
rampart::Entity spawn_display(rampart::World& world, const std::string& item_model,
                              const rampart::Location& place, rampart::Layer layer);

/// The figure has a task only while some part has yet to move, and sleeps until that is due.
std::unique_ptr<Figure> make_figure(rampart::World& world, std::shared_ptr<const Rig> rig,
                                    const FigureSpec& spec);

}  // namespace models
