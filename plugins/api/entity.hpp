#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "plugins/api/rules/client.hpp"
#include "protocol/types/gameplay.hpp"
#include "protocol/types/metadata.hpp"

namespace rampart {

/// A layer holds entities that only some players see, such as previews.
enum class Layer : std::uint16_t { everyone };

struct EntitySpec {
  /// Every type can be spawned but `player`. Use a `mannequin` for that.
  EntityType type{};
  Location location;
  /// A moving entity's position is sent once in this many ticks. A display glides for its
  /// `meta::teleport_duration`.
  int sync_interval = client::glide_ticks;
  /// Decides whether a bee, a parrot or a chicken beats its wings.
  bool on_ground = true;
  Layer layer = Layer::everyone;
  /// In blocks a tick. See `Entity::coast_to`.
  Vec3 velocity{};
  /// Who has shot a projectile, or cast a fishing bobber. A bobber needs a player.
  std::optional<EntityId> owner{};
  /// What a falling block is made of.
  BlockState block{};
  /// Where the front of an item frame or a painting looks. By default a frame faces down, and a
  /// painting south. A painting cannot face up or down.
  std::optional<meta::Direction> facing{};
};

/// `hop` is another name for `EntityEvent::rabbit_jump`. The critical hits are sparks round the
/// entity that was hit.
enum class Animation : std::uint8_t {
  hurt,
  swing,
  hop,
  swing_off_hand,
  critical_hit,
  magic_critical_hit,
};

/// An `Entity` handle passes its calls on to this interface, which the server implements.
class EntityStore {
 public:
  virtual void move(EntityId id, const Location& location) = 0;
  virtual void coast(EntityId id, const Location& location, Vec3 velocity) = 0;
  virtual void set_velocity(EntityId id, Vec3 velocity) = 0;
  virtual void turn_head(EntityId id, std::optional<float> yaw) = 0;
  virtual void set_on_ground(EntityId id, bool on_ground) = 0;
  virtual Location location(EntityId id) = 0;
  virtual void set(EntityId id, MetaField field, MetaValue value) = 0;
  virtual void equip(EntityId id, EquipmentSlot slot, ItemStack item) = 0;
  virtual void set_attribute(EntityId id, Attribute attribute, double value) = 0;
  virtual void set_glow(EntityId id, Color color) = 0;
  virtual void show_animation(EntityId id, Animation animation) = 0;
  virtual void show_event(EntityId id, EntityEvent event) = 0;
  virtual void remove(EntityId id) noexcept = 0;

 protected:
  ~EntityStore() = default;
};

/// Owns one entity, which has no physics or mind of its own. Changes reach the viewers at the end
/// of the tick; one that changes nothing sends nothing. It must not outlive its world's `Game`.
///
/// What would disconnect a client throws std::invalid_argument instead: a field or an event that
/// the type lacks (see `has_field` and `has_event`), or equipment, an attribute, a head's yaw or
/// an `Animation` for an entity that is not living.
class [[nodiscard]] Entity {
 public:
  Entity() = default;
  Entity(EntityStore& store, EntityId id) : store_(&store), id_(id) {}
  Entity(Entity&& other) noexcept : store_(std::exchange(other.store_, nullptr)), id_(other.id_) {}
  Entity& operator=(Entity&& other) noexcept {
    Entity taken = std::move(other);
    std::swap(store_, taken.store_);
    std::swap(id_, taken.id_);
    return *this;
  }
  ~Entity() {
    if (store_ != nullptr) store_->remove(id_);
  }

  explicit operator bool() const { return store_ != nullptr; }
  /// Once the entity has gone, no other gets its id for 100 ticks, so a late click names nothing.
  EntityId id() const { return id_; }

  /// Returns where it was last put. A passenger is at the position of its vehicle.
  Location location() const { return store_->location(id_); }
  /// The head turns with the body, unless `turn_head` holds it. A passenger only turns.
  void move_to(const Location& location) { store_->move(id_, location); }
  /// Records where the entity has flown by itself, and sends nothing. Clients simulate projectiles,
  /// dropped items, falling blocks and TNT from their velocity, and a position in each tick would
  /// make those stutter. When the entity leaves its course, call `move_to` and `set_velocity`.
  void coast_to(const Location& location, Vec3 velocity) { store_->coast(id_, location, velocity); }
  /// Tells clients the velocity, in blocks a tick. It is sent even if it is the same as before,
  /// since a client's own simulation has changed it meanwhile. The server moves nothing by it.
  void set_velocity(Vec3 velocity) { store_->set_velocity(id_, velocity); }
  /// Holds the head of a living entity at `yaw`. With no value, it turns with the body again.
  void turn_head(std::optional<float> yaw) { store_->turn_head(id_, yaw); }
  void set_on_ground(bool on_ground) { store_->set_on_ground(id_, on_ground); }
  /// Sets a field of vanilla's metadata, such as `meta::baby`.
  /// protocol/types/generated/meta_keys.hpp lists the keys. A field that names an entity takes a
  /// player's id too, and `meta::hooked_entity` takes the id plus one.
  template <class T>
  void set(MetaKey<T> key, std::type_identity_t<T> value) {
    store_->set(id_, key.field,
                MetaValue{std::in_place_type<MetaAlternative<T>>, std::move(value)});
  }
  /// Does what `set` does, with a value that was boxed once for many entities, so it allocates
  /// nothing.
  template <class T>
  void share(MetaKey<T> key, const Boxed<T>& value) {
    store_->set(id_, key.field, MetaValue{value});
  }
  /// Sets the base value of an attribute. Clients keep it within the attribute's range.
  void set(Attribute attribute, double value) { store_->set_attribute(id_, attribute, value); }
  /// Sets `Attribute::scale`, which goes from 1/16 to 16. A display has `meta::scale` instead.
  void set_scale(float scale) { set(Attribute::scale, scale); }
  /// Sets the colour of the outline that `meta::glowing` draws, which is otherwise white. While
  /// the entity is in a `ScoreboardTeam`, the team's colour counts instead.
  void set_glow(Color color) { store_->set_glow(id_, color); }
  void equip(EquipmentSlot slot, ItemStack item) { store_->equip(id_, slot, std::move(item)); }
  void animate(Animation animation) { store_->show_animation(id_, animation); }
  /// The same event twice in one tick is shown once.
  void animate(EntityEvent event) { store_->show_event(id_, event); }

 private:
  EntityStore* store_ = nullptr;
  EntityId id_{};
};

}  // namespace rampart
