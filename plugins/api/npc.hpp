#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plugins/api/world.hpp"

// Figures that stand still and wait for a click, such as the guides of the hub.
namespace rampart {

/// Spawns a mob that neither shivers nor makes sounds of its own.
Entity spawn_quiet_mob(World& world, const EntitySpec& spec);

struct NpcSpec {
  /// A mannequin or a mob.
  EntityType type = EntityType::mannequin;
  Vec3 feet;
  /// Without one, it faces the world's spawn.
  std::optional<Rotation> rotation;
  /// These stand over its head, the first at the top.
  std::vector<Text> lines;
  Item held_item = Item::air;
  /// Only a mannequin can wear one.
  std::optional<Profile> skin;
};

struct Npc {
  /// An NPC without lines has no label.
  Entity body, label;
  /// A further sign can stand here.
  Vec3 above_label;
};

Npc spawn_npc(World& world, const NpcSpec& spec);

/// Calls `answer` for each click on an entity, with either mouse button. It returns whether the
/// entity was one of its own, and a right click is then cancelled.
Handles on_entity_click(World& world, const std::function<bool(Player&, EntityId)>& answer);

}  // namespace rampart
