#pragma once

#include <functional>

#include "plugins/gameplay/core/entity_creature.hpp"
#include "plugins/gameplay/mobs/navigator.hpp"
#include "plugins/gameplay/physics/walking.hpp"

namespace rampart::gameplay {

class Mob;

/// A mob tries its goals in their order, in each tick, until one returns true.
using Goal = std::function<bool(Mob&)>;

struct WalkOptions {
  /// This multiplies `Attribute::movement_speed`.
  double speed = 1;
  /// A path may be so many blocks longer than the straight way. The more, the longer it takes to
  /// find that there is none.
  int longest_detour = 96;
  /// They count toward the detour, and must outlast the walk.
  const PathCosts* costs = nullptr;
};

/// A creature with a body and goals. `Mobs::spawn` makes one.
class Mob final : public EntityCreature {
 public:
  Mob(Gameplay& gameplay, Routes& routes, EntityType type, const Location& location);

  Gameplay& gameplay() const { return gameplay_; }
  /// They count from its next decision, so a goal may call this too.
  void set_goals(std::vector<Goal> goals) { next_goals_ = std::move(goals); }
  /// Returns whom it is after, or null if they are gone, dead or a spectator.
  Creature* target() const;
  void set_target(const Creature* target);
  bool can_see(const Creature& other) const;
  /// Returns the block that is in its way, after a walk has returned `Progress::obstructed`.
  BlockPos obstacle() const { return obstacle_; }

  // Goals give these orders. Each holds for one tick.

  /// Mobs of one size share the search for a path to the same block or the same creature.
  ///
  /// A path takes slabs, stairs, open doors and ledges, and avoids lava, fire, magma and cacti. A
  /// mob opens no door, climbs no ladder and jumps no gap. If the place cannot be reached, the mob
  /// goes to the nearest one within six blocks of it. When the destination moves or a block
  /// changes, the mob follows its old path until the search has been repeated, 2 to 40 ticks later.
  Progress walk_to(Vec3 place, WalkOptions options = {});
  Progress follow(const Creature& creature, WalkOptions options = {});
  /// Goes straight there, whatever is in the way.
  void head_for(Vec3 point, double speed = 1);
  /// Returns whether it has been sent anywhere in this tick. While its path is sought, it has not.
  bool has_heading() const { return orders_.head_for.has_value(); }
  void look_at(Vec3 point) { orders_.look_at = point; }
  /// A zombie raises its arms, and a skeleton its bow.
  void show_aggression() { orders_.is_aggressive = true; }

  /// Throws std::invalid_argument for a place that is not finite.
  void teleport(const Location& location);
  /// It is no longer active, and vanishes within a tick, without a `Death`.
  void remove() { is_removed_ = true; }

  Text name() const override { return given_name ? *given_name : EntityCreature::name(); }
  Location location() const override { return {body_.position, rotation_}; }
  bool is_on_ground() const override { return body_.on_ground; }
  Vec3 velocity() const override { return body_.velocity; }
  void set_velocity(Vec3 velocity) override;

  /// Its size follows its type and `Attribute::scale`. A game may change the rest.
  Walker walker;
  /// It has no weight, and goes to its destination in a straight line, rising over walls.
  bool flies = false;
  /// It goes up walls as a spider does, and no fall hurts it. Its paths take the walls that the
  /// `highest_climb` of its `walker` allows, which may be up to `highest_wall`. An overhang stops
  /// it.
  bool climbs = false;
  static constexpr float highest_wall = 8;
  /// Messages of death call it this, and not by its type.
  std::optional<Text> given_name;

 private:
  friend class Mobs;

  struct Orders {
    std::optional<Vec3> head_for, look_at;
    double speed = 1;
    bool has_route = false, is_aggressive = false;
  };

  void notice_attributes() override;
  Progress navigate(std::variant<EntityId, BlockPos> destination, Vec3 position,
                    WalkOptions options);
  void decide();
  void act();
  void walk_one_tick();
  void fly_one_tick();
  void show();

  Gameplay& gameplay_;
  World& world_;
  WorldBlocks& world_blocks_;
  BlockReader blocks_;
  Body body_;
  Rotation rotation_;
  Mobility mobility_;
  Navigator navigator_;
  std::vector<Goal> goals_;
  std::optional<std::vector<Goal>> next_goals_;
  CreatureRef target_;
  BlockPos obstacle_;
  Orders orders_;
  /// While it stands still and the blocks have this revision, it needs no physics.
  std::optional<std::uint64_t> resting_since_;
  int ticks_dead_ = 0;
  bool is_shown_aggressive_ = false;
};

}  // namespace rampart::gameplay
