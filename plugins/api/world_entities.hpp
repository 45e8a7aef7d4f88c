#pragma once

#include <optional>
#include <vector>

#include "plugins/api/entity.hpp"

namespace rampart {

class Player;

/// Says how an entity was hurt.
struct DamageSource {
  /// It picks the sound that a player makes, such as that of burning or drowning.
  DamageType type = DamageType::generic;
  /// The attacker is to blame, and `direct` is what has hit, such as their arrow.
  std::optional<EntityId> attacker{}, direct{};
  /// A player's view tilts away from here, or else from `direct` or the attacker.
  std::optional<Vec3> origin{};
};

/// A riding player has pressed the sneak key. They get off unless this is cancelled.
struct PlayerDismount {
  Player& player;
  EntityId vehicle;
  bool cancelled = false;
};

/// The entities of one world by their ids, players included. What these calls show of a player,
/// that player sees too. The calls that change or show something throw std::invalid_argument for
/// an id that names nothing here.
class WorldEntities {
 public:
  /// These two return nothing for an id that names nothing here, such as that of a late click.
  virtual std::optional<EntityType> type_of(EntityId id) const = 0;
  virtual std::optional<Location> location_of(EntityId id) = 0;
  /// Returns whether the viewer's client has been sent the entity.
  virtual bool is_seen_by(EntityId id, const Player& viewer) const = 0;

  /// Seats `passenger` behind those that `vehicle` has, until `dismount`, a player's teleport or
  /// the end of either. Anything can ride on anything, also in stacks. The first passenger's client
  /// steers a boat or a saddled animal; see `VehicleMove`. Throws std::invalid_argument if the
  /// passenger would ride on itself.
  virtual void mount(EntityId passenger, EntityId vehicle) = 0;
  /// Leaves the passenger at the position of its vehicle. Does nothing if it rides none.
  virtual void dismount(EntityId passenger) = 0;
  virtual std::optional<EntityId> vehicle_of(EntityId passenger) const = 0;
  virtual std::vector<EntityId> passengers_of(EntityId vehicle) const = 0;
  /// Draws a lead from a mob or a boat to `holder`, until there is none or either ends. The lead
  /// pulls nothing.
  virtual void leash(EntityId leashed, std::optional<EntityId> holder) = 0;

  /// These do what `Entity::animate` does.
  virtual void animate(EntityId id, Animation animation) = 0;
  virtual void animate(EntityId id, EntityEvent event) = 0;
  /// Makes a living entity flash red. A player also hears it, and their view tilts.
  virtual void show_damage(EntityId victim, const DamageSource& source) = 0;
  /// Shows `count` of a dropped item, or an arrow or an orb, flying to a living `collector`, with
  /// its sound. Remove the entity in the same tick, or give it the stack that is left.
  virtual void show_pick_up(EntityId collected, EntityId collector, int count) = 0;

  /// From now on, players are sent only the entities within so many blocks of them or their camera,
  /// along x and z. The range is from 16 to 512, and is rounded up to whole chunks. A streamed map
  /// starts with the server's view distance, and a small one has no range.
  virtual void set_view_range(int blocks) = 0;

 protected:
  ~WorldEntities() = default;
};

}  // namespace rampart
