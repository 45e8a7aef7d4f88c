#include "server/player/body.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/packets/play/entities.hpp"
#include "protocol/packets/play/player.hpp"
#include "server/entity/entity_table.hpp"
#include "server/player/inventory.hpp"

namespace rampart::server {

Body::Body(Connection& connection, const Terrain& terrain, EntityTable& entities, Uuid player,
           int view_distance, std::optional<Location> location, int& teleport_count)
    : connection_(connection),
      terrain_(terrain),
      view_distance_(view_distance),
      teleport_count_(teleport_count),
      first_teleport_(teleport_count + 1),
      avatar_(entities.spawn_avatar({}, player, connection)) {
  place(location.value_or(terrain.base().blueprint().spawn));
  connection_.send(protocol::GameEvent{protocol::GameEvent::Kind::wait_for_chunks});
  follow_with_chunks();
}

void Body::teleport(const Location& location) {
  place(location);
  follow_with_chunks();
}

void Body::place(const Location& location) {
  const WorldTemplate& base = terrain_.base();
  const Location& allowed = base.allows(location.position) ? location : base.blueprint().spawn;
  avatar_.move_to(allowed);
  location_ = allowed;
  teleporting_ = true;
  connection_.send(protocol::PlayerPosition{++teleport_count_, location_});
}

void Body::follow_with_chunks() {
  chunks_.follow(location_.position, view_distance_, terrain_, connection_);
}

void Body::confirm(protocol::AcceptTeleport teleport) {
  if (teleport.teleport_id >= first_teleport_) arrived_ = true;
  if (teleport.teleport_id == teleport_count_) teleporting_ = false;
}

void Body::move(const protocol::MovePlayer& move) {
  if (teleporting_) return;
  if (move.rotation) turn(*move.rotation);
  if (!move.position) return;
  if (!terrain_.base().allows(*move.position)) return teleport(terrain_.base().blueprint().spawn);
  location_.position = *move.position;
  avatar_.move_to(location_);
  follow_with_chunks();
}

void Body::turn(Rotation rotation) {
  location_.rotation = {std::remainder(rotation.yaw, 360.0F),
                        std::clamp(rotation.pitch, -90.0F, 90.0F)};
  avatar_.move_to(location_);
}

void Body::show_stance(bool sneaking, bool sprinting, bool flying, bool hidden) {
  crouching_ = sneaking && !flying;
  avatar_.set(meta::flags, (sneaking ? meta::sneaking : 0) | (sprinting ? meta::sprinting : 0) |
                               (hidden ? meta::invisible : 0));
  avatar_.set(meta::pose, crouching_ ? Pose::crouching : Pose::standing);
}

void Body::show_skin(const protocol::ClientInformation& client) {
  avatar_.set(meta::skin_parts, client.skin_parts);
  avatar_.set(meta::main_arm, client.main_arm);
  // A client draws its own skin's layers only when the server tells it to.
  const protocol::MetaEntry own[] = {{MetaField::skin_parts, client.skin_parts},
                                     {MetaField::main_arm, client.main_arm}};
  connection_.send(protocol::EntityData{own_entity, EntityType::player, own});
}

void Body::show_equipment(const Inventory& inventory) {
  const std::pair<EquipmentSlot, int> visible[] = {
      {EquipmentSlot::main_hand, inventory.selected()}, {EquipmentSlot::off_hand, off_hand_slot},
      {EquipmentSlot::feet, Inventory::boots},          {EquipmentSlot::legs, Inventory::leggings},
      {EquipmentSlot::chest, Inventory::chestplate},    {EquipmentSlot::head, Inventory::helmet},
  };
  // Names, lore and pages cannot be seen from outside, so they are not sent.
  for (const auto& [where, slot] : visible) {
    avatar_.equip(where, {.type = inventory[slot].type, .glint = inventory[slot].glint});
  }
}

}  // namespace rampart::server
