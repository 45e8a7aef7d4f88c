#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "plugins/api/entity.hpp"
#include "plugins/api/world_entities.hpp"
#include "server/net/viewers.hpp"
#include "server/world/entity/entity_extra.hpp"
#include "server/world/entity/entity_grid.hpp"
#include "server/world/entity/entity_packets.hpp"
#include "server/world/entity/free_ids.hpp"
#include "server/world/entity/look.hpp"
#include "server/world/entity/owed_entities.hpp"
#include "server/world/entity/paged_vector.hpp"

namespace rampart::server {

/// Each client knows its own player by this id, in every world. Others know it by an id of the
/// table.
inline constexpr EntityId own_entity{1};

/// A world's entities, and what its viewers have yet to be told of them. A tick visits only those
/// that changed. Ids are reused after a wait, which keeps them short on the wire.
///
/// A viewer is sent only so many new entities in a tick, and none while their link is congested.
/// The others are owed to them: they hear nothing of those until they get each as it then is.
///
/// Most entities are for all the viewers of their layer. One that may be hidden or out of range is
/// *tracked* instead: it lists the clients that hold it.
class EntityTable final : public EntityStore, public WorldEntities {
  /// Holds what has happened to one entity since its viewers were last told.
  struct Change {
    EntityId id{};
    /// This has a bit for each `Animation`.
    std::uint8_t animations = 0;
    bool has_velocity = false, has_landed_or_left_ground = false;
    std::optional<Location> location;
    std::vector<EntityEvent> events;
    Look look;
  };

  struct Step {
    EntityId id;
    Location to;
  };

 public:
  /// The tables of one worker share these buffers. Since they take turns, the buffers stay in the
  /// cache.
  class SharedBuffers {
    friend EntityTable;

    LookPool looks_;
    Look draft_;
    std::vector<std::unique_ptr<Change>> spare_changes_;
    std::vector<Step> spare_steps_;
    std::vector<Connection*> holders_;
  };

  explicit EntityTable(SharedBuffers& shared) : shared_(shared) {}
  virtual ~EntityTable() = default;

  // Recording changes: entity_table.cpp.

  Entity spawn(const EntitySpec& spec);
  /// Spawns the entity that shows a player to everyone but `owner`.
  Entity spawn_avatar(const Location& location, Uuid player, Connection& owner);
  void remove(EntityId id) noexcept override;
  void set(EntityId id, MetaField field, MetaValue value) override;
  void equip(EntityId id, EquipmentSlot slot, ItemStack item) override;
  void set_attribute(EntityId id, Attribute attribute, double value) override;
  void set_glow(EntityId id, Color color) override;
  void show_animation(EntityId id, Animation animation) override;
  void show_event(EntityId id, EntityEvent event) override;
  std::optional<EntityType> type_of(EntityId id) const override;
  int size() const { return static_cast<int>(records_.size() - free_.size()); }
  /// Until then nobody rides, and the world has no view range.
  bool has_extras() const { return extras_ != nullptr; }

  // Moving: entity_table_motion.cpp.

  void move(EntityId id, const Location& location) override;
  void coast(EntityId id, const Location& location, Vec3 velocity) override;
  void set_velocity(EntityId id, Vec3 velocity) override;
  void turn_head(EntityId id, std::optional<float> yaw) override;
  void set_on_ground(EntityId id, bool on_ground) override;
  Location location(EntityId id) override;
  std::optional<Location> location_of(EntityId id) override;
  /// Moves a vehicle to where its driver's client has it already.
  void steer(EntityId vehicle, const Location& location, bool on_ground);

  /// Sends the changes since the last call. `now` is the world's age, which paces movement.
  void flush(std::int64_t now);

  // Layers and viewers: entity_table_viewers.cpp.

  Layer add_layer();
  void remove_layer(Layer layer);
  /// Returns whether `add_layer` has returned it, and it has not been removed since.
  bool is_added(Layer layer) const;
  /// Returns the connections of everyone in the world.
  const std::vector<Connection*>& viewers() const { return everyone_.viewers; }
  /// Sends a layer's entities as its other viewers know them. If there are many, `flush` sends the
  /// rest.
  void show(Layer layer, Connection& viewer);
  void hide(Layer layer, Connection& viewer);
  /// Shows `viewer` each added layer that `model` sees.
  void share_layers(const Connection& model, Connection& viewer);
  /// Removes a viewer who leaves the world. No entity is removed for them, since their client drops
  /// all by itself.
  void forget(Connection& viewer);
  /// Returns the id by which a client knows an entity, if it holds that or is that.
  std::optional<EntityId> id_for(const Connection& viewer, EntityId id) const;
  bool is_seen_by(EntityId id, const Player& viewer) const override;

  struct Seen {
    EntityId id;
    EntityType type;
    Location location;
    std::shared_ptr<const Look> look;
  };
  /// Returns the entities that `viewer` has been told of, except its own avatar.
  std::vector<Seen> seen_by(const Connection& viewer) const;

  // Hiding and distance: entity_table_tracking.cpp.

  /// Returns whether that is a change.
  bool set_hidden(EntityId avatar, Connection& viewer, bool is_hidden);
  /// Only spectators see spectators.
  void set_spectating(EntityId avatar, bool is_spectating);
  /// Hides a dead player from everyone, until `respawn_avatar`.
  void conceal_avatar(EntityId avatar);
  /// Has everyone be sent the avatar afresh, since a client never revives one that it saw die.
  void respawn_avatar(EntityId avatar);
  void set_view_range(int blocks) override;
  /// Says from where the view range counts for `viewer`.
  void look_from(Connection& viewer, Vec3 position);

  // Vehicles, leashes and teams: entity_table_links.cpp.

  void mount(EntityId passenger, EntityId vehicle) override;
  void dismount(EntityId passenger) override;
  /// Dismounts a player who is being teleported, which a client ignores while it rides.
  void dismount_to_teleport(EntityId avatar);
  /// Removes and returns a player who has got off a vehicle, and has yet to be told where they are.
  std::optional<EntityId> take_dismounted_player();
  std::optional<EntityId> vehicle_of(EntityId passenger) const override;
  std::vector<EntityId> passengers_of(EntityId vehicle) const override;
  /// Returns the player whose client simulates the vehicle, if there is one.
  std::optional<EntityId> driver_of(EntityId vehicle) const;
  void leash(EntityId leashed, std::optional<EntityId> holder) override;
  /// Viewers are told only for an entity that is not a player.
  void set_team(EntityId id, TeamId team);
  TeamId team_of(EntityId id) const;
  std::vector<EntityId> members_of(TeamId team) const;

  // What is shown of players to themselves too: entity_table_effects.cpp.

  void animate(EntityId id, Animation animation) override;
  void animate(EntityId id, EntityEvent event) override;
  void show_damage(EntityId victim, const DamageSource& source) override;
  void show_pick_up(EntityId collected, EntityId collector, int count) override;

 private:
  static constexpr int first_id = static_cast<int>(own_entity) + 1;

  enum class Life : std::uint8_t { free, unannounced, announced, removed };
  /// Holds an entity as its viewers know it, in the 64 bytes of one cache line.
  struct alignas(64) Record {
    Location location;
    /// The look is null until the entity is announced.
    std::shared_ptr<Look> look;
    /// This is the index of the entity's entry in `changes_` plus one, or 0 if it has none.
    std::uint32_t change = 0;
    /// This is the world's age when the position was last sent, in 32 bits that may wrap.
    std::uint32_t synced_at = 0;
    EntityType type{};
    Layer layer{};
    std::uint16_t sync_interval = 1;
    Life life = Life::free;
    bool on_ground : 1 = true, has_moved : 1 = false, owns_look : 1 = false;
    bool has_extra : 1 = false, is_tracked : 1 = false;
    /// Clients have moved the entity by themselves since its position was last sent.
    bool is_adrift : 1 = false;
  };
  static_assert(sizeof(Record) == 64);

  struct Avatar {
    EntityId id;
    Uuid player;
    Connection* owner;
  };
  struct Audience {
    std::vector<Connection*> viewers;
    /// The viewers have yet to hear that these entities are gone. `disbanded` lists those that had
    /// a glow colour.
    std::vector<EntityId> removed, disbanded;
    int entities = 0;
    bool is_removed = false;
  };

  /// Counts down how many more new entities, and bytes of them, may be sent in this tick.
  struct Budget {
    int entities = 1024;
    std::ptrdiff_t bytes = 256 << 10;

    bool is_spent() const { return entities <= 0 || bytes <= 0; }
  };
  /// Tracks a viewer who is owed entities, or has been shown a layer in this tick.
  struct Latecomer {
    Connection* viewer;
    OwedEntities owed;
    Budget budget;
  };

  /// Holds what most worlds never need.
  struct Extras {
    /// They are indexed as the records are.
    std::vector<std::unique_ptr<EntityExtra>> of_entities;
    std::vector<EntityId> dismounted_players;
    /// The range is in cells. With 0 there is none, and the rest is unused.
    int view_range = 0;
    EntityGrid grid;
    std::unordered_map<const Connection*, ChunkPos> viewpoints;
  };
  /// A viewer keeps what is one cell out of range, so that a walk along a cell's edge costs
  /// nothing.
  enum class Sight : std::uint8_t { visible, marginal, invisible };

  static std::size_t index_of(EntityId id) { return static_cast<std::size_t>(id) - first_id; }
  static EntityId id_at(std::size_t index) { return static_cast<EntityId>(index + first_id); }
  Record& record(EntityId id) { return records_[index_of(id)]; }
  const Record& record(EntityId id) const { return records_[index_of(id)]; }
  /// Throws std::invalid_argument if the id names no entity.
  Record& existing(EntityId id);
  /// Makes it if there is none.
  EntityExtra& extra(EntityId id);
  /// Returns null if the id names no entity, or one without.
  const EntityExtra* find_extra(EntityId id) const;
  void drop_extra(EntityId id);
  Audience& audience(Layer layer);
  Change& change_of(EntityId id);
  const Avatar& avatar(EntityId id) const;
  /// Returns null unless the entity is an avatar.
  Connection* owner_of(EntityId id, const Record& entity) const {
    return entity.type == EntityType::player ? avatar(id).owner : nullptr;
  }

  void take_steps();
  /// Has the entity's location sent when that is next due, even if it is the same.
  Change& schedule_move(EntityId id);
  void tell_move(Record& entity, Change& change, std::uint32_t now, Viewers viewers);
  /// Tells a driver of a move that was not theirs, since their client ignores the usual packets.
  void tell_driver(EntityId vehicle, const Move& move);
  /// Has the grid and the passengers follow an entity whose record has moved.
  void follow_move(EntityId id);

  void tell_changes(std::uint32_t now);
  void tell(Change& change, std::uint32_t now, Budget& budget);
  void restyle(Record& entity, Change& change, Viewers viewers);
  /// Corrects the fields that name a player for that player, whose own id is another.
  void send_own_targets(EntityId id, const Look& look, Viewers viewers) const;
  void drop_told_changes();

  void send_removals(Audience& audience);
  void send_all_removals();
  /// Returns the entities of `layer` that its viewers have been told of, or may be.
  std::vector<EntityId> announced(Layer layer) const;
  /// Takes `viewer` out of the layer and removes its teams. Returns the layer's entities that the
  /// client still holds.
  std::vector<EntityId> drop_viewer(Layer layer, Connection& viewer);
  bool is_viewer(Layer layer, const Connection& viewer) const;
  bool holds(const Connection& viewer, EntityId id) const;
  /// Returns those who hold an announced entity. It is valid until the next call.
  Viewers holders_of(EntityId id, const Record& entity) {
    if (entity.is_tracked) return {extra(id).holders};
    const Viewers all{audience(entity.layer).viewers, owner_of(id, entity)};
    return latecomers_.empty() ? all : without_owed(all, id);
  }
  /// Returns those who hold the entity, and the player that it is, each with their id for it.
  std::vector<std::pair<Connection*, EntityId>> witnesses_of(EntityId id);

  /// Returns the viewer's entry in `latecomers_`, and adds it if there is none.
  Latecomer& latecomer(Connection& viewer);
  bool is_owed(const Connection& viewer, EntityId id) const;
  /// Returns null for a viewer who is not a latecomer.
  OwedEntities* owed_to(const Connection& viewer);
  Viewers without_owed(Viewers viewers, EntityId id);
  /// Introduces a new entity to the viewers who can take it now, and owes it to the others.
  void announce(EntityId id, Record& entity, Budget& budget);
  void introduce(EntityId id, const Record& entity, Viewers viewers, Budget& budget);
  void send_entity(EntityId id, const Record& entity, Viewers viewers);
  /// Ends what would outlast the entity on clients that are about to lose it.
  void take_back(EntityId id, Viewers viewers);
  Vec3 position_of(const Connection& viewer);
  /// Sends the nearest entities first. No removal may be waiting to be sent.
  void send_owed(Latecomer& late);
  void serve_latecomers();

  int view_range() const { return extras_ ? extras_->view_range : 0; }
  EntityExtra& track(EntityId id);
  void enter_grid(EntityId id);
  void follow_in_grid(EntityId id);
  ChunkPos viewpoint_of(const Connection& viewer);
  Sight sight_of(EntityId id, const Connection& viewer);
  /// These owe a tracked entity to those who should now see it, and take it from those who should
  /// not.
  void review(EntityId id, Connection& viewer);
  void review_for_all(EntityId id);

  void leave_vehicle(EntityId passenger);
  void unlink(EntityId id);
  void send_passengers(EntityId vehicle, Connection& viewer) const;
  /// Places a passenger for a client that does not carry it along, since it lacks the vehicle.
  void send_seat(EntityId passenger, Connection& viewer) const;
  void send_leash(EntityId leashed, Connection& viewer) const;
  /// Tells a client that has just been sent the entity how it is linked with others that it holds.
  void send_links(EntityId id, Connection& viewer);

  SharedBuffers& shared_;
  PagedVector<Record, 32> records_;
  std::vector<std::unique_ptr<Change>> changes_;
  /// The moves since the last flush wait here, while their records are fetched into the cache.
  std::vector<Step> steps_;
  std::vector<Latecomer> latecomers_;
  std::unique_ptr<Extras> extras_;
  Audience everyone_;
  std::vector<std::unique_ptr<Audience>> layers_;
  /// These layers are removed and have no entities left, so they can be used again.
  std::vector<Layer> free_layers_;
  FreeIds free_;
  /// The avatars are sorted by id.
  std::vector<Avatar> avatars_;
};

}  // namespace rampart::server
