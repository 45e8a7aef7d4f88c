// The part of EntityTable that decides who sees what.
#include <algorithm>
#include <stdexcept>

#include "protocol/packets/play/entities.hpp"
#include "server/entity/entity_packets.hpp"
#include "server/entity/entity_table.hpp"

namespace rampart::server {

Layer EntityTable::add_layer() {
  if (layers_.size() == UINT16_MAX) throw std::length_error("a world has too many layers");
  layers_.push_back(std::make_unique<Audience>());
  return static_cast<Layer>(layers_.size());
}

void EntityTable::show(Layer layer, Connection& viewer) {
  auto& viewers = audience(layer).viewers;
  if (std::ranges::count(viewers, &viewer) > 0) return;
  send_removals(audience(layer));
  viewers.push_back(&viewer);
  Connection* const only = &viewer;
  for (const EntityId id : announced(layer)) introduce(id, record(id), {{&only, 1}});
}

void EntityTable::hide(Layer layer, Connection& viewer) {
  const auto held = drop_viewer(layer, viewer);
  if (!held.empty()) viewer.send(protocol::RemoveEntities{held});
}

void EntityTable::forget(Connection& viewer) {
  for (std::size_t layer = 0; layer <= layers_.size(); ++layer) {
    drop_viewer(static_cast<Layer>(layer), viewer);
  }
}

std::vector<EntityId> EntityTable::drop_viewer(Layer layer, Connection& viewer) {
  if (std::ranges::count(audience(layer).viewers, &viewer) == 0) return {};
  send_removals(audience(layer));
  std::erase(audience(layer).viewers, &viewer);
  auto held = announced(layer);
  Connection* const only = &viewer;
  for (const EntityId id : held) {
    if (record(id).look->glow) disband_team(id, {{&only, 1}});
  }
  return held;
}

std::vector<EntityTable::Seen> EntityTable::seen_by(const Connection& viewer) {
  std::vector<Seen> seen;
  for (std::size_t index = 0; index <= layers_.size(); ++index) {
    const auto layer = static_cast<Layer>(index);
    if (std::ranges::count(audience(layer).viewers, &viewer) == 0) continue;
    for (const EntityId id : announced(layer)) {
      const Record& entity = record(id);
      if (entity.type == EntityType::player && avatar(id).owner == &viewer) continue;
      seen.push_back({id, entity.type, entity.location, entity.look});
    }
  }
  return seen;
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

}  // namespace rampart::server
