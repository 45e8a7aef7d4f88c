#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/types/gameplay.hpp"

namespace etd::content {

/// Someone who stands in the hub and offers levels.
struct NpcFile {
  rampart::Text name;
  /// These lines are shown under the name.
  std::vector<rampart::Text> description;
  rampart::EntityType type = rampart::EntityType::mannequin;
  rampart::Item held_item = rampart::Item::air;
  rampart::Vec3 position;
  /// Whether `position` counts from the hub's spawn.
  bool from_spawn = false;
  /// Without a rotation, the NPC faces the spawn.
  std::optional<rampart::Rotation> rotation;
  /// The ids of loaded levels, in the order of the menu.
  std::vector<std::string> levels;
  /// If this is set, a click sends the player to this server of the proxy, and opens no menu.
  std::string server;
  /// How many of each level's best players are shown above it.
  int leaderboard_places = 0;
};

}  // namespace etd::content
