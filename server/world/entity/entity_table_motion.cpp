// This part of EntityTable moves entities.
#include <utility>

#include "plugins/api/rules/prefetch.hpp"
#include "protocol/packets/play/entities.hpp"
#include "protocol/packets/play/player.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/entity/entity_rules.hpp"
#include "server/world/entity/entity_table.hpp"

namespace rampart::server {

void EntityTable::move(EntityId id, const Location& location) {
  require_finite(location);
  if (steps_.capacity() == 0) steps_ = std::move(shared_.spare_steps_);
  prefetch(record(id));
  steps_.push_back({id, location});
}

void EntityTable::coast(EntityId id, const Location& location, Vec3 velocity) {
  require_finite(location);
  require_finite(velocity);
  if (!steps_.empty()) take_steps();
  EntityExtra& more = extra(id);
  if (more.vehicle) return;
  more.velocity = velocity;
  Record& entity = record(id);
  entity.is_adrift = true;
  // A move that is still to be sent starts the new course.
  if (entity.change != 0 && change_of(id).location) {
    change_of(id).location = location;
  } else {
    entity.location = location;
    follow_move(id);
  }
}

void EntityTable::set_velocity(EntityId id, Vec3 velocity) {
  require_finite(velocity);
  extra(id).velocity = velocity;
  change_of(id).has_velocity = true;
}

void EntityTable::turn_head(EntityId id, std::optional<float> yaw) {
  require_living(record(id).type);
  require_finite(Location{.rotation = {yaw.value_or(0)}});
  if (std::exchange(extra(id).head_yaw, yaw) != yaw) schedule_move(id);
}

void EntityTable::set_on_ground(EntityId id, bool on_ground) {
  Record& entity = record(id);
  if (entity.on_ground == on_ground) return;
  entity.on_ground = on_ground;
  schedule_move(id).has_landed_or_left_ground = true;
}

Location EntityTable::location(EntityId id) {
  if (!steps_.empty()) take_steps();
  const Record& entity = record(id);
  Location latest = entity.location;
  if (entity.change != 0) latest = change_of(id).location.value_or(latest);
  if (const auto vehicle = vehicle_of(id)) latest.position = location(*vehicle).position;
  return latest;
}

std::optional<Location> EntityTable::location_of(EntityId id) {
  return type_of(id) ? std::optional{location(id)} : std::nullopt;
}

void EntityTable::steer(EntityId vehicle, const Location& location, bool on_ground) {
  move(vehicle, location);
  set_on_ground(vehicle, on_ground);
  extra(vehicle).steered_to = location.position;
}

void EntityTable::take_steps() {
  for (const auto& [id, to] : steps_) {
    Record& entity = record(id);
    const bool is_unwatched =
        entity.type == EntityType::player && viewers().size() == 1 && !entity.has_extra;
    if (entity.change == 0 && (is_unwatched || (entity.location == to && !entity.is_adrift))) {
      entity.location = to;
    } else if (entity.life != Life::removed) {
      change_of(id).location = to;
    }
  }
  steps_.clear();
  shared_.spare_steps_ = std::move(steps_);
}

EntityTable::Change& EntityTable::schedule_move(EntityId id) {
  Change& change = change_of(id);
  if (!change.location) change.location = record(id).location;
  return change;
}

void EntityTable::tell_move(Record& entity, Change& change, std::uint32_t now, Viewers viewers) {
  const EntityId id = change.id;
  Move move{.from = entity.location,
            .to = *std::exchange(change.location, {}),
            .on_ground = entity.on_ground,
            .interval = entity.sync_interval,
            .since_last = entity.has_moved ? std::optional{now - entity.synced_at} : std::nullopt,
            .is_absolute = entity.is_adrift,
            .has_landed_or_left_ground = std::exchange(change.has_landed_or_left_ground, false)};
  float head_from = move.from.rotation.yaw, head_to = move.to.rotation.yaw;
  if (entity.has_extra) {
    EntityExtra& more = extra(id);
    head_to = more.head_yaw.value_or(head_to);
    head_from = std::exchange(more.shown_head_yaw, head_to);
    if (more.vehicle) move.to.position = move.from.position;
  }
  const bool is_same = move.from == move.to && head_from == head_to;
  if (is_same && !move.is_absolute && !move.has_landed_or_left_ground) return;
  entity.location = move.to;
  entity.synced_at = now;
  entity.has_moved = true;
  entity.is_adrift = false;
  send_move(id, entity.type, move, viewers);
  if (facts_of(entity.type).living) send_head_turn(id, head_from, head_to, viewers);
  if (entity.has_extra) tell_driver(id, move);
}

void EntityTable::tell_driver(EntityId vehicle, const Move& move) {
  const auto known = std::exchange(extra(vehicle).steered_to, {}).value_or(move.from.position);
  const auto driver = driver_of(vehicle);
  if (!driver || known == move.to.position) return;
  avatar(*driver).owner->send(protocol::VehiclePosition{move.to});
}

void EntityTable::follow_move(EntityId id) {
  if (view_range() > 0 && record(id).life == Life::announced) follow_in_grid(id);
  for (const EntityId passenger : extra(id).passengers) {
    Record& rider = record(passenger);
    if (rider.location.position == record(id).location.position) continue;
    rider.location.position = record(id).location.position;
    for (const auto& [viewer, known_as] : witnesses_of(passenger)) {
      if (known_as != own_entity && !id_for(*viewer, id)) send_seat(passenger, *viewer);
    }
    follow_move(passenger);
  }
}

}  // namespace rampart::server
