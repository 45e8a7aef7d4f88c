// This part of EntityTable keeps the records, and notes changes to how entities look.
#include "server/world/entity/entity_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "plugins/api/rules/prefetch.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/entity/entity_rules.hpp"

namespace rampart::server {
namespace {

constexpr int avatar_sync_interval = 2;

}  // namespace

Entity EntityTable::spawn(const EntitySpec& spec) {
  require_finite(spec.location);
  require_finite(spec.velocity);
  if (spec.layer != Layer::everyone && !is_added(spec.layer)) {
    throw std::invalid_argument("that layer is not of this world");
  }
  const auto data = spawn_data_of(spec, spec.owner ? type_of(*spec.owner) : std::nullopt);
  const bool reuses = free_.has_ready();
  const EntityId id = reuses ? free_.take() : id_at(records_.size());
  if (!reuses) records_.grow();
  ++audience(spec.layer).entities;
  record(id) = {.location = spec.location,
                .type = spec.type,
                .layer = spec.layer,
                .sync_interval =
                    static_cast<std::uint16_t>(std::clamp(spec.sync_interval, 1, int{UINT16_MAX})),
                .life = Life::unannounced,
                .on_ground = spec.on_ground};
  change_of(id);
  if (spec.velocity != Vec3{}) extra(id).velocity = spec.velocity;
  if (!std::holds_alternative<std::monostate>(data)) extra(id).spawn_data = data;
  if (const auto* owner = std::get_if<EntityId>(&data)) extra(*owner).owned.push_back(id);
  return {*this, id};
}

Entity EntityTable::spawn_avatar(const Location& location, Uuid player, Connection& owner) {
  Entity entity = spawn({EntityType::player, location, avatar_sync_interval});
  avatars_.insert(std::ranges::lower_bound(avatars_, entity.id(), {}, &Avatar::id),
                  {entity.id(), player, &owner});
  return entity;
}

void EntityTable::remove(EntityId id) noexcept {
  Record& entity = record(id);
  if (entity.has_extra) drop_extra(id);
  if (entity.type == EntityType::player) {
    std::erase_if(avatars_, [id](const Avatar& each) { return each.id == id; });
  }
  if (Audience& layer = audience(entity.layer); --layer.entities == 0 && layer.is_removed) {
    free_layers_.push_back(entity.layer);
  }
  // A world that closes drops all its entities at once, and has nobody left to tell.
  if (audience(entity.layer).viewers.empty() && entity.change == 0 && steps_.empty()) {
    entity = {};
    free_.add(id);
    return;
  }
  change_of(id).location.reset();
  if (entity.life == Life::announced) {
    audience(entity.layer).removed.push_back(id);
    if (entity.look->glow) audience(entity.layer).disbanded.push_back(id);
  }
  entity.life = Life::removed;
}

// Who holds such an entity, and what it is linked with, is known only now. So its viewers are told
// at once, and what is left is an entity that nobody has heard of.
void EntityTable::drop_extra(EntityId id) {
  Record& entity = record(id);
  unlink(id);
  if (entity.life == Life::announced) {
    const Viewers holders = holders_of(id, entity);
    take_back(id, holders);
    send_gone({&id, 1}, holders);
    for (Latecomer& late : latecomers_) late.owed.remove(id);
    if (view_range() > 0) extras_->grid.remove(id, extra(id).cell);
  }
  extras_->of_entities[index_of(id)].reset();
  entity.has_extra = entity.is_tracked = false;
  entity.life = Life::unannounced;
}

void EntityTable::set(EntityId id, MetaField field, MetaValue value) {
  require_field(record(id).type, field, value);
  // The flush compares the value with what is shown, which has long left the cache.
  if (const Look* shown = record(id).look.get()) prefetch(shown->metadata);
  change_of(id).look.set(protocol::MetaEntry{field, std::move(value)});
}

void EntityTable::equip(EntityId id, EquipmentSlot slot, ItemStack item) {
  require_living(record(id).type);
  validate(item);
  change_of(id).look.wear({slot, std::move(item)});
}

void EntityTable::set_attribute(EntityId id, Attribute attribute, double value) {
  require_living(record(id).type);
  if (!std::isfinite(value)) {
    throw std::invalid_argument(fmt::format("an entity's {} must be finite", name_of(attribute)));
  }
  change_of(id).look.set(protocol::AttributeEntry{attribute, value});
}

void EntityTable::set_glow(EntityId id, Color color) {
  change_of(id).look.glow = color;
}

void EntityTable::show_animation(EntityId id, Animation animation) {
  if (animation == Animation::hop) return show_event(id, EntityEvent::rabbit_jump);
  require_living(record(id).type);
  change_of(id).animations |= 1 << static_cast<int>(animation);
}

void EntityTable::show_event(EntityId id, EntityEvent event) {
  require_event(record(id).type, event);
  std::vector<EntityEvent>& events = change_of(id).events;
  std::erase(events, event);
  events.push_back(event);
}

std::optional<EntityType> EntityTable::type_of(EntityId id) const {
  if (index_of(id) >= records_.size()) return std::nullopt;
  const Record& entity = record(id);
  if (entity.life == Life::free || entity.life == Life::removed) return std::nullopt;
  return entity.type;
}

EntityTable::Record& EntityTable::existing(EntityId id) {
  if (!type_of(id)) throw std::invalid_argument("that entity is not in this world");
  return record(id);
}

EntityExtra& EntityTable::extra(EntityId id) {
  Record& entity = record(id);
  if (!entity.has_extra) {
    if (!extras_) extras_ = std::make_unique<Extras>();
    extras_->of_entities.resize(records_.size());
    extras_->of_entities[index_of(id)] =
        std::make_unique<EntityExtra>(EntityExtra{.shown_head_yaw = entity.location.rotation.yaw});
    entity.has_extra = true;
  }
  return *extras_->of_entities[index_of(id)];
}

const EntityExtra* EntityTable::find_extra(EntityId id) const {
  if (!extras_ || index_of(id) >= extras_->of_entities.size()) return nullptr;
  return extras_->of_entities[index_of(id)].get();
}

EntityTable::Audience& EntityTable::audience(Layer layer) {
  return layer == Layer::everyone ? everyone_ : *layers_.at(static_cast<std::size_t>(layer) - 1);
}

EntityTable::Change& EntityTable::change_of(EntityId id) {
  Record& entity = record(id);
  if (entity.change != 0) return *changes_[entity.change - 1];
  auto& spares = shared_.spare_changes_;
  if (spares.empty()) spares.push_back(std::make_unique<Change>());
  Change& change = *changes_.emplace_back(std::move(spares.back()));
  spares.pop_back();
  change.id = id;
  entity.change = changes_.size();
  return change;
}

const EntityTable::Avatar& EntityTable::avatar(EntityId id) const {
  return *std::ranges::lower_bound(avatars_, id, {}, &Avatar::id);
}

}  // namespace rampart::server
