// This part of EntityTable sends the recorded changes to the viewers.
#include <algorithm>
#include <bit>
#include <utility>

#include "plugins/api/rules/prefetch.hpp"
#include "protocol/packets/play/entities.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/entity/entity_table.hpp"

namespace rampart::server {

void EntityTable::flush(std::int64_t now) {
  free_.set_age(now);
  if (!steps_.empty()) take_steps();
  if (!changes_.empty()) tell_changes(static_cast<std::uint32_t>(now));
  if (!latecomers_.empty()) serve_latecomers();
}

void EntityTable::tell_changes(std::uint32_t now) {
  for (const auto& change : changes_) {
    const Record& entity = record(change->id);
    if (entity.life == Life::removed) send_removals(audience(entity.layer));
    if (entity.look && !change->look.empty()) prefetch_elements(entity.look->metadata);
  }
  Budget budget;
  // If the new entities do not all fit this tick's budget, all of them wait, so that each viewer
  // gets the nearest first.
  const auto is_new = [this](const auto& change) {
    return record(change->id).life == Life::unannounced;
  };
  if (std::ssize(changes_) > budget.entities &&
      std::ranges::count_if(changes_, is_new) > budget.entities) {
    budget.entities = 0;
  }
  for (const auto& change : changes_) tell(*change, now, budget);
  drop_told_changes();
}

// Each part of the change is cleared before it is sent, so one that cannot be sent fails only once.
void EntityTable::tell(Change& change, std::uint32_t now, Budget& budget) {
  const EntityId id = change.id;
  Record& entity = record(id);
  if (entity.life == Life::removed) return;
  if (entity.life == Life::unannounced) {
    const auto moved_to = std::exchange(change.location, {});
    entity.location = moved_to.value_or(entity.location);
    entity.synced_at = now - entity.sync_interval;
    entity.is_adrift = change.has_velocity = change.has_landed_or_left_ground = false;
    change.look.subtract({});
    entity.look = shared_.looks_.share(change.look);
    change.look.clear();
    announce(id, entity, budget);
  }
  const Viewers viewers = holders_of(id, entity);
  if (!change.look.empty()) restyle(entity, change, viewers);
  for (unsigned bits = std::exchange(change.animations, 0); bits != 0; bits &= bits - 1) {
    send_animation(id, static_cast<Animation>(std::countr_zero(bits)), viewers);
  }
  if (!change.events.empty()) {
    for (const EntityEvent event : change.events)
      viewers.send(protocol::ShowEntityEvent{id, event});
    change.events.clear();
  }
  const bool moves =
      change.location && (now - entity.synced_at >= entity.sync_interval || entity.is_adrift);
  if (moves) tell_move(entity, change, now, viewers);
  if (!entity.has_extra) return;
  if (std::exchange(change.has_velocity, false)) {
    viewers.send(protocol::SetVelocity{id, extra(id).velocity});
  }
  if (moves) follow_move(id);
}

void EntityTable::restyle(Record& entity, Change& change, Viewers viewers) {
  const EntityId id = change.id;
  change.look.subtract(*entity.look);
  if (change.look.empty()) return;
  if (change.look.glow && team_of(id) == TeamId::none) {
    leave_team(id, TeamId::none, entity.look->glow, viewers);
    join_team(id, TeamId::none, change.look.glow, viewers);
  }
  Look& draft = shared_.draft_;
  // Moving entities change too often for shared metadata to save anything.
  if (entity.has_moved) {
    if (!entity.owns_look) entity.look = std::make_shared<Look>(*entity.look);
    entity.owns_look = true;
    entity.look->apply(change.look);
  } else {
    draft = *entity.look;
    draft.apply(change.look);
    entity.look = shared_.looks_.share(draft);
  }
  draft.clear();
  std::swap(draft, change.look);
  send_look(id, entity.type, draft, viewers);
  if (has_target(entity.type)) send_own_targets(id, draft, viewers);
}

void EntityTable::send_own_targets(EntityId id, const Look& look, Viewers viewers) const {
  for (const protocol::MetaEntry& entry : look.metadata) {
    const auto target = target_in(entry);
    if (!target || type_of(*target) != EntityType::player) continue;
    Connection* player = avatar(*target).owner;
    if (std::ranges::count(viewers.connections, player) == 0) continue;
    const protocol::MetaEntry own = with_target(entry.field, own_entity);
    player->send(protocol::EntityData{id, record(id).type, {&own, 1}});
  }
}

void EntityTable::drop_told_changes() {
  std::size_t kept = 0;
  for (auto& change : changes_) {
    Record& entity = record(change->id);
    // A change is kept while it has a move that is not due yet.
    if (change->location) {
      std::swap(changes_[kept], change);
      entity.change = ++kept;
      continue;
    }
    entity.change = 0;
    if (entity.life == Life::removed) {
      entity = {};
      free_.add(change->id);
      change->animations = 0;
      change->has_velocity = change->has_landed_or_left_ground = false;
      change->events.clear();
      change->look.clear();
    }
    shared_.spare_changes_.push_back(std::move(change));
  }
  changes_.resize(kept);
}

}  // namespace rampart::server
