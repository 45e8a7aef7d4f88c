#pragma once

#include <list>
#include <optional>

#include "plugins/api/blocks.hpp"
#include "plugins/api/events.hpp"
#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/physics/flight.hpp"

namespace rampart::gameplay {

struct ProjectileSettings {
  /// Players throw snowballs, eggs and ender pearls with the use key.
  bool players_throw = true;
  /// A pearl takes its thrower to where it lands, and deals them this much damage.
  float pearl_damage = 5;
  Ticks pearl_cooldown{20};
  /// How long a projectile flies, and how long an arrow then sticks in a block.
  Ticks lifetime{1200};
  /// When there are more than this, the oldest go.
  int most = 1024;
};

/// An arrow or something thrown, as `Projectiles::launch` takes it and a hit reports it.
struct Projectile {
  EntityType type = EntityType::arrow;
  Vec3 position;
  /// In blocks a tick. A fully drawn bow gives 3, and a throw 1.5.
  Vec3 velocity;
  CreatureRef shooter;
  /// What was shot or thrown, with its tag and its potion. A thrown projectile looks like it.
  ItemStack item;
  /// The bow that shot it, with its enchantments.
  ItemStack weapon;
  /// An arrow's damage is its speed times this.
  float damage = 2;
  bool is_critical = false, is_burning = false;
  /// Players can take an arrow out of a block, and get its `item`.
  bool can_be_picked_up = false;
};

/// A projectile is about to appear. A listener may change it. If it is cancelled, a thrower keeps
/// their item.
struct ProjectileLaunch {
  Projectile projectile;
  /// This is the shooter, if that is a player.
  Player* player = nullptr;
  bool cancelled = false;
};

/// A projectile has reached a creature or a block, and is at the point of the hit.
struct ProjectileHit {
  enum class Outcome : std::uint8_t {
    /// It vanishes.
    spent,
    /// It stays in the block. An arrow that hits a block starts out with this.
    sticks,
    /// It drops back from the creature, as from a shield.
    bounces,
    /// It flies on through the creature, as a piercing arrow does.
    passes,
  };

  const Projectile& projectile;
  EntityId entity{};
  /// This is the shooter, if that is a player who is still here.
  Player* player = nullptr;
  /// Either this or `block` is set.
  Creature* creature = nullptr;
  std::optional<BlockHit> block;
  Outcome outcome = Outcome::spent;
  /// The hit then has no effect: it deals no damage, and a pearl moves nobody. The projectile flies
  /// on through a creature.
  bool cancelled = false;
};

/// Arrows and thrown things. They fly as clients draw them, and `ProjectileHit` tells what they
/// reach. The harm that a hit does is part of `Combat`.
///
/// A pearl never puts its thrower inside a block, and eggs hatch nothing. Fireballs and wind
/// charges do not fly, but a snowball whose `item` is a fire charge looks like one.
class Projectiles final : public Feature<ProjectileSettings> {
 public:
  static constexpr Stage stage = Stage::movement;

  Projectiles(Gameplay& gameplay, Settings initial);

  /// Returns a projectile that leaves the shooter's eyes the way that they look, with their own
  /// motion added. With an `inaccuracy` of 1 it strays as a player's shot does.
  Projectile aimed(const Creature& shooter, EntityType type, double speed, double inaccuracy = 1);
  /// Returns the velocity along `direction`, made to stray in the same way.
  Vec3 scattered(Vec3 direction, double speed, double inaccuracy);

  /// Raises `ProjectileLaunch`, and unless that is cancelled returns the new entity. Throws
  /// std::invalid_argument for a type that is neither an arrow nor thrown, or numbers that are not
  /// finite.
  std::optional<EntityId> launch(Projectile projectile);
  int count() const { return static_cast<int>(flying_.size()); }
  void clear();

  void tick();

 private:
  struct InFlight {
    Projectile projectile;
    Entity entity;
    int age = 0;
    bool has_left_shooter = false, is_gone = false, is_shattering = false;
    /// It does not hit these creatures again.
    std::vector<EntityId> passed;
    std::optional<BlockHit> stuck_in;
  };

  void throw_held(ItemUse& use);
  void advance(InFlight& flight, const BlockReader& blocks);
  /// Returns whether the projectile's move has ended at a creature.
  bool hit_creatures(InFlight& flight, Vec3 from, Vec3 to);
  void hit_block(InFlight& flight, Vec3 from, const BlockHit& block);
  ProjectileHit report(InFlight& flight, Vec3 from, ProjectileHit hit);
  void spend(InFlight& flight);
  void redirect(InFlight& flight, Vec3 velocity);
  void stay_stuck(InFlight& flight, const BlockReader& blocks);
  void teleport_thrower(const Projectile& pearl, Vec3 destination);

  /// The oldest is first. Listeners launch others while these are being visited.
  std::list<InFlight> flying_;
};

}  // namespace rampart::gameplay
