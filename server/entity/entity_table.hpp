#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "plugins/api/entity.hpp"
#include "protocol/codec/entity_data.hpp"
#include "server/net/viewers.hpp"

namespace rampart::server {

/// What each client calls its own player, in every world. Others know it by a table's id.
inline constexpr EntityId own_entity{1};

/// A world's entities, and what its viewers have yet to be told of them. A tick visits only those
/// that changed. Ids are reused, which keeps them short on the wire.
class EntityTable final : public EntityStore {
 public:
  virtual ~EntityTable() = default;

  Entity spawn(const EntitySpec& spec);
  /// A player as all but `owner` see them.
  Entity spawn_avatar(const Location& location, Uuid player, const Connection& owner);

  void move(EntityId id, const Location& location) override;
  void set(EntityId id, MetaField field, MetaValue value) override;
  void equip(EntityId id, EquipmentSlot slot, ItemStack item) override;
  void animate(EntityId id, Animation animation) override;
  void remove(EntityId id) noexcept override;

  /// Sends the changes since the last call. `now` is the world's age, which paces movement.
  void flush(std::int64_t now);

  Layer add_layer();
  /// Ordered by `encoding_key`.
  const std::vector<Connection*>& viewers(Layer layer) const;
  /// Shows a layer as its other viewers know it.
  void show(Layer layer, Connection& viewer);
  void hide(Layer layer, Connection& viewer);
  /// For one who leaves the world, and so drops every entity by themselves.
  void forget(const Connection& viewer);

  int size() const { return static_cast<int>(records_.size() - free_.size()); }

 private:
  enum class Life : std::uint8_t { free, unannounced, announced, removed };
  struct Worn {
    EquipmentSlot slot;
    bool changed = false;
    ItemStack item;
  };
  struct Record {
    Life life = Life::free;
    bool queued = false, moved = false, hurt = false, swung = false, on_ground = true;
    EntityType type{};
    Layer layer{};
    std::uint16_t sync_interval = 1;
    /// The changed entries of `metadata` come first.
    std::uint16_t changed_entries = 0;
    std::int64_t next_sync = 0;
    Location location, sent;
    const Connection* owner = nullptr;
    std::vector<protocol::MetaEntry> metadata;
    std::vector<Worn> equipment;
    Uuid uuid;
  };

  struct Audience {
    std::vector<Connection*> viewers;
    /// The entities that they hold and that are gone.
    std::vector<EntityId> removed;
  };

  Audience& audience(Layer layer) { return layers_.at(static_cast<std::size_t>(layer)); }
  static void send_removals(Audience& audience);
  /// Those of `layer` that its viewers hold.
  std::vector<EntityId> announced(Layer layer) const;
  Record& record(EntityId id);
  Record& changed(EntityId id);
  static void announce(EntityId id, Record& entity, Viewers viewers);
  static void introduce(EntityId id, const Record& entity, Viewers viewers);
  static void send_changes(EntityId id, Record& entity, Viewers viewers);
  static void send_move(EntityId id, Record& entity, Viewers viewers);

  std::vector<Record> records_;
  std::vector<EntityId> free_, queue_;
  /// A deque, so that a reference to a layer's viewers lasts.
  std::deque<Audience> layers_{1};
};

}  // namespace rampart::server
