#pragma once

#include <optional>
#include <string>

#include "plugins/api/host.hpp"

namespace models {

/// Shows the model `id` where the player stands, to all who can see models, until the player
/// leaves that world. It follows reloads of the models. It is still without an `animation`, and
/// otherwise plays that again and again.
void show_preview(rampart::Host& host, rampart::Player& player, std::string id,
                  std::optional<std::string> animation);

}  // namespace models
