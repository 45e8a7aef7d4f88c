#include "server/entity/entity_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "protocol/packets/play/entities.hpp"

namespace rampart::server {
namespace {

constexpr int first_id = static_cast<int>(own_entity) + 1;
constexpr int avatar_sync_interval = 2;
// With the id, a version 2 UUID, which no player has.
constexpr std::uint64_t uuid_high = 0x52414D50'4152'2000, uuid_variant = 1ULL << 63;

void require_finite(const Location& location) {
  const auto& [position, rotation] = location;
  if (!std::isfinite(position.x + position.y + position.z + rotation.yaw + rotation.pitch)) {
    throw std::invalid_argument("an entity's location must be finite");
  }
}

void require_living(EntityType type) {
  if (!facts_of(type).living) {
    throw std::invalid_argument(fmt::format("{} is not a living entity", name_of(type)));
  }
}

void send_equipment(EntityId id, EquipmentSlot slot, const ItemStack& item, Viewers viewers) {
  const protocol::Equipment::Entry entry{slot, item};
  viewers.send(protocol::Equipment{id, {&entry, 1}});
}

}  // namespace

Entity EntityTable::spawn(const EntitySpec& spec) {
  require_finite(spec.location);
  if (static_cast<std::size_t>(spec.layer) >= layers_.size()) {
    throw std::invalid_argument("that layer is not of this world");
  }
  if (free_.empty()) {
    free_.push_back(EntityId{first_id + static_cast<int>(records_.size())});
    records_.emplace_back();
  }
  const EntityId id = free_.back();
  free_.pop_back();
  Record& entity = changed(id);
  entity.life = Life::unannounced;
  entity.type = spec.type;
  entity.layer = spec.layer;
  entity.location = spec.location;
  entity.on_ground = spec.on_ground;
  entity.sync_interval = std::clamp(spec.sync_interval, 1, int{UINT16_MAX});
  entity.uuid = {uuid_high, uuid_variant | static_cast<unsigned>(id)};
  return {*this, id};
}

Entity EntityTable::spawn_avatar(const Location& location, Uuid player, const Connection& owner) {
  Entity avatar = spawn({EntityType::player, location, avatar_sync_interval});
  record(avatar.id()).uuid = player;
  record(avatar.id()).owner = &owner;
  return avatar;
}

void EntityTable::move(EntityId id, const Location& location) {
  if (record(id).location == location) return;
  require_finite(location);
  Record& entity = changed(id);
  entity.location = location;
  entity.moved = true;
}

void EntityTable::set(EntityId id, MetaField field, MetaValue value) {
  auto& entries = record(id).metadata;
  auto entry = std::ranges::find(entries, field, &protocol::MetaEntry::field);
  if (entry == entries.end()) {
    if (!has_field(record(id).type, field)) {
      throw std::invalid_argument(fmt::format("{} lacks metadata field {}",
                                              name_of(record(id).type), static_cast<int>(field)));
    }
    entry = entries.insert(entry, {field, std::move(value)});
  } else if (entry->value == value && field != MetaField::interpolation_delay) {
    // That field is sent even so, since receiving it is what starts a display's animation.
    return;
  } else {
    entry->value = std::move(value);
  }
  Record& entity = changed(id);
  const auto first_unchanged = entries.begin() + entity.changed_entries;
  if (entry < first_unchanged) return;
  if (entry != first_unchanged) std::iter_swap(entry, first_unchanged);
  ++entity.changed_entries;
}

void EntityTable::equip(EntityId id, EquipmentSlot slot, ItemStack item) {
  require_living(record(id).type);
  auto& equipment = record(id).equipment;
  auto worn = std::ranges::find(equipment, slot, &Worn::slot);
  if (worn == equipment.end() ? item.empty() : worn->item == item) return;
  if (worn == equipment.end()) worn = equipment.insert(worn, {slot});
  worn->item = std::move(item);
  worn->changed = true;
  changed(id);
}

void EntityTable::animate(EntityId id, Animation animation) {
  require_living(record(id).type);
  (animation == Animation::hurt ? changed(id).hurt : changed(id).swung) = true;
}

void EntityTable::remove(EntityId id) noexcept {
  Record& entity = changed(id);
  if (entity.life == Life::announced) audience(entity.layer).removed.push_back(id);
  entity.life = Life::removed;
}

void EntityTable::send_removals(Audience& audience) {
  if (audience.removed.empty()) return;
  Viewers{audience.viewers}.send(protocol::RemoveEntities{audience.removed});
  audience.removed.clear();
}

void EntityTable::flush(std::int64_t now) {
  for (Audience& layer : layers_) send_removals(layer);
  for (const EntityId id : queue_) {
    Record& entity = record(id);
    const Viewers others{audience(entity.layer).viewers, entity.owner};
    if (entity.life == Life::unannounced) {
      announce(id, entity, others);
    } else if (entity.life == Life::announced) {
      send_changes(id, entity, others);
      if (entity.moved && now >= entity.next_sync) {
        send_move(id, entity, others);
        entity.next_sync = now + entity.sync_interval;
      }
    }
  }
  // A move that is not due yet stays in the queue.
  std::erase_if(queue_, [&](EntityId id) {
    Record& entity = record(id);
    entity.queued = entity.moved;
    if (entity.life == Life::removed) {
      entity = {};
      free_.push_back(id);
    }
    return !entity.queued;
  });
}

Layer EntityTable::add_layer() {
  if (layers_.size() > UINT16_MAX) throw std::length_error("a world has too many layers");
  layers_.emplace_back();
  return static_cast<Layer>(layers_.size() - 1);
}

const std::vector<Connection*>& EntityTable::viewers(Layer layer) const {
  return layers_.at(static_cast<std::size_t>(layer)).viewers;
}

void EntityTable::show(Layer layer, Connection& viewer) {
  auto& viewers = audience(layer).viewers;
  if (std::ranges::count(viewers, &viewer) > 0) return;
  send_removals(audience(layer));
  viewers.push_back(&viewer);
  std::ranges::sort(viewers, {}, [](const Connection* each) { return encoding_key(*each); });
  Connection* const only = &viewer;
  for (const EntityId id : announced(layer)) introduce(id, record(id), {{&only, 1}});
}

void EntityTable::hide(Layer layer, Connection& viewer) {
  send_removals(audience(layer));
  if (std::erase(audience(layer).viewers, &viewer) == 0) return;
  if (const auto held = announced(layer); !held.empty())
    viewer.send(protocol::RemoveEntities{held});
}

void EntityTable::forget(const Connection& viewer) {
  for (Audience& layer : layers_) std::erase(layer.viewers, &viewer);
}

std::vector<EntityId> EntityTable::announced(Layer layer) const {
  std::vector<EntityId> ids;
  for (int index = 0; index < std::ssize(records_); ++index) {
    if (records_[index].life == Life::announced && records_[index].layer == layer) {
      ids.push_back(EntityId{first_id + index});
    }
  }
  return ids;
}

EntityTable::Record& EntityTable::record(EntityId id) {
  return records_[static_cast<int>(id) - first_id];
}

EntityTable::Record& EntityTable::changed(EntityId id) {
  Record& entity = record(id);
  if (!std::exchange(entity.queued, true)) queue_.push_back(id);
  return entity;
}

void EntityTable::announce(EntityId id, Record& entity, Viewers viewers) {
  entity.life = Life::announced;
  entity.sent = entity.location;
  entity.moved = false;
  entity.changed_entries = 0;
  for (Worn& worn : entity.equipment) worn.changed = false;
  introduce(id, entity, viewers);
  send_changes(id, entity, viewers);
}

void EntityTable::introduce(EntityId id, const Record& entity, Viewers viewers) {
  viewers.send(
      protocol::AddEntity{id, entity.uuid, entity.type, entity.sent, entity.sent.rotation.yaw});
  if (!entity.metadata.empty())
    viewers.send(protocol::EntityData{id, entity.type, entity.metadata});
  for (const Worn& worn : entity.equipment) send_equipment(id, worn.slot, worn.item, viewers);
}

void EntityTable::send_changes(EntityId id, Record& entity, Viewers viewers) {
  if (const std::size_t count = std::exchange(entity.changed_entries, 0)) {
    viewers.send(protocol::EntityData{id, entity.type, std::span{entity.metadata}.first(count)});
  }
  for (Worn& worn : entity.equipment) {
    if (std::exchange(worn.changed, false)) send_equipment(id, worn.slot, worn.item, viewers);
  }
  if (std::exchange(entity.hurt, false)) viewers.send(protocol::HurtAnimation{id});
  if (std::exchange(entity.swung, false)) viewers.send(protocol::SwingArm{id});
}

void EntityTable::send_move(EntityId id, Record& entity, Viewers viewers) {
  using protocol::angle_of;
  entity.moved = false;
  const Location from = std::exchange(entity.sent, entity.location);
  const auto& [position, rotation] = entity.location;
  const bool living = facts_of(entity.type).living;
  const bool yawed = angle_of(from.rotation.yaw) != angle_of(rotation.yaw);
  const bool turned = yawed || angle_of(from.rotation.pitch) != angle_of(rotation.pitch);
  const int ticks = std::max<int>(entity.sync_interval, living ? protocol::usual_move_ticks : 1);

  const auto delta = protocol::delta_between(from.position, position);
  if (!delta) {
    viewers.send(protocol::SyncEntityPosition{id, entity.location, entity.on_ground, ticks});
  } else if (*delta == protocol::Delta{}) {
    if (turned) viewers.send(protocol::RotateEntity{id, rotation, entity.on_ground});
  } else if (turned) {
    viewers.send(protocol::MoveAndRotateEntity{id, *delta, rotation, entity.on_ground, ticks});
  } else {
    viewers.send(protocol::MoveEntity{id, *delta, entity.on_ground, ticks});
  }
  if (yawed && living) viewers.send(protocol::RotateHead{id, rotation.yaw});
}

}  // namespace rampart::server
