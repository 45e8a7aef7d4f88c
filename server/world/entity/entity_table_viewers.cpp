// This part of EntityTable knows the layers, and which viewer holds what.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "plugins/api/player.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/entity/entity_table.hpp"

namespace rampart::server {

Layer EntityTable::add_layer() {
  if (!free_layers_.empty()) {
    const Layer layer = free_layers_.back();
    free_layers_.pop_back();
    audience(layer).is_removed = false;
    return layer;
  }
  if (layers_.size() == UINT16_MAX) throw std::length_error("a world has too many layers");
  layers_.push_back(std::make_unique<Audience>());
  return static_cast<Layer>(layers_.size());
}

void EntityTable::remove_layer(Layer layer) {
  if (!is_added(layer)) throw std::invalid_argument("only an added layer can be removed, once");
  Audience& removed = audience(layer);
  while (!removed.viewers.empty()) hide(layer, *removed.viewers.back());
  removed.is_removed = true;
  if (removed.entities == 0) free_layers_.push_back(layer);
}

bool EntityTable::is_added(Layer layer) const {
  const auto number = static_cast<std::size_t>(layer);
  return number >= 1 && number <= layers_.size() && !layers_[number - 1]->is_removed;
}

void EntityTable::show(Layer layer, Connection& viewer) {
  if (is_viewer(layer, viewer)) return;
  send_all_removals();
  audience(layer).viewers.push_back(&viewer);
  Latecomer& late = latecomer(viewer);
  for (const EntityId id : announced(layer)) {
    const bool is_wanted = record(id).is_tracked ? sight_of(id, viewer) == Sight::visible
                                                 : owner_of(id, record(id)) != &viewer;
    if (is_wanted) late.owed.add(id);
  }
  send_owed(late);
}

void EntityTable::hide(Layer layer, Connection& viewer) {
  Connection* const only = &viewer;
  send_gone(drop_viewer(layer, viewer), {{&only, 1}});
}

void EntityTable::share_layers(const Connection& model, Connection& viewer) {
  for (std::size_t number = 1; number <= layers_.size(); ++number) {
    if (const auto layer = static_cast<Layer>(number); is_viewer(layer, model)) show(layer, viewer);
  }
}

void EntityTable::forget(Connection& viewer) {
  for (std::size_t layer = 0; layer <= layers_.size(); ++layer) {
    drop_viewer(static_cast<Layer>(layer), viewer);
  }
  std::erase_if(latecomers_, [&](const Latecomer& late) { return late.viewer == &viewer; });
  if (!extras_) return;
  extras_->viewpoints.erase(&viewer);
  for (const Avatar& each : avatars_) {
    if (record(each.id).has_extra) std::erase(extra(each.id).hidden_from, &viewer);
  }
}

void EntityTable::send_removals(Audience& audience) {
  if (audience.removed.empty()) return;
  const std::vector<EntityId> disbanded = std::exchange(audience.disbanded, {});
  if (latecomers_.empty()) [[likely]] {
    send_gone(audience.removed, {audience.viewers});
    for (const EntityId id : disbanded) disband_glow_team(id, {audience.viewers});
  } else {
    for (Connection* const& viewer : audience.viewers) {
      OwedEntities* owed = owed_to(*viewer);
      std::vector<EntityId> held = audience.removed, teams = disbanded;
      if (owed != nullptr) {
        std::erase_if(teams, [owed](EntityId id) { return owed->contains(id); });
        std::erase_if(held, [owed](EntityId id) { return owed->remove(id); });
      }
      send_gone(held, {{&viewer, 1}});
      for (const EntityId id : teams) disband_glow_team(id, {{&viewer, 1}});
    }
  }
  audience.removed.clear();
}

void EntityTable::send_all_removals() {
  send_removals(everyone_);
  for (const auto& layer : layers_) send_removals(*layer);
}

std::vector<EntityId> EntityTable::drop_viewer(Layer layer, Connection& viewer) {
  if (!is_viewer(layer, viewer)) return {};
  send_removals(audience(layer));
  OwedEntities* owed = owed_to(viewer);
  std::vector<EntityId> held;
  for (const EntityId id : announced(layer)) {
    if (holds(viewer, id)) held.push_back(id);
    if (owed != nullptr) owed->remove(id);
    if (record(id).is_tracked) std::erase(extra(id).holders, &viewer);
  }
  std::erase(audience(layer).viewers, &viewer);
  Connection* const only = &viewer;
  for (const EntityId id : held) take_back(id, {{&only, 1}});
  return held;
}

bool EntityTable::is_viewer(Layer layer, const Connection& viewer) const {
  const auto number = static_cast<std::size_t>(layer);
  const auto& viewers = (number == 0 ? everyone_ : *layers_[number - 1]).viewers;
  return std::ranges::find(viewers, &viewer) != viewers.end();
}

bool EntityTable::holds(const Connection& viewer, EntityId id) const {
  const Record& entity = record(id);
  if (entity.life != Life::announced) return false;
  if (entity.is_tracked) return std::ranges::count(find_extra(id)->holders, &viewer) > 0;
  return owner_of(id, entity) != &viewer && is_viewer(entity.layer, viewer) && !is_owed(viewer, id);
}

std::optional<EntityId> EntityTable::id_for(const Connection& viewer, EntityId id) const {
  if (!type_of(id)) return std::nullopt;
  if (owner_of(id, record(id)) == &viewer) return own_entity;
  return holds(viewer, id) ? std::optional{id} : std::nullopt;
}

bool EntityTable::is_seen_by(EntityId id, const Player& viewer) const {
  const auto found = std::ranges::find(avatars_, viewer.profile().id, &Avatar::player);
  return found != avatars_.end() && id_for(*found->owner, id).has_value();
}

std::vector<std::pair<Connection*, EntityId>> EntityTable::witnesses_of(EntityId id) {
  std::vector<std::pair<Connection*, EntityId>> witnesses;
  const Record& entity = record(id);
  Connection* const player = owner_of(id, entity);
  if (player != nullptr && is_viewer(Layer::everyone, *player)) {
    witnesses.emplace_back(player, own_entity);
  }
  if (entity.life != Life::announced) return witnesses;
  for (Connection* holder : holders_of(id, entity).connections) {
    if (holder != player) witnesses.emplace_back(holder, id);
  }
  return witnesses;
}

std::vector<EntityTable::Seen> EntityTable::seen_by(const Connection& viewer) const {
  std::vector<Seen> seen;
  for (std::size_t layer = 0; layer <= layers_.size(); ++layer) {
    if (!is_viewer(static_cast<Layer>(layer), viewer)) continue;
    for (const EntityId id : announced(static_cast<Layer>(layer))) {
      const Record& entity = record(id);
      if (holds(viewer, id)) seen.push_back({id, entity.type, entity.location, entity.look});
    }
  }
  return seen;
}

std::vector<EntityId> EntityTable::announced(Layer layer) const {
  std::vector<EntityId> ids;
  for (std::size_t index = 0; index < records_.size(); ++index) {
    if (records_[index].life == Life::announced && records_[index].layer == layer) {
      ids.push_back(id_at(index));
    }
  }
  return ids;
}

}  // namespace rampart::server
