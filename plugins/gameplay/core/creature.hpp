#pragma once

#include <array>
#include <optional>
#include <span>

#include "plugins/api/player.hpp"
#include "plugins/gameplay/core/combat_style.hpp"
#include "plugins/gameplay/core/creature_ref.hpp"
#include "plugins/gameplay/data/box.hpp"

namespace rampart::gameplay {

class Creatures;

inline constexpr std::array armor_slots{EquipmentSlot::feet, EquipmentSlot::legs,
                                        EquipmentSlot::chest, EquipmentSlot::head};
inline constexpr std::array equipment_slots{EquipmentSlot::main_hand, EquipmentSlot::off_hand,
                                            EquipmentSlot::feet,      EquipmentSlot::legs,
                                            EquipmentSlot::chest,     EquipmentSlot::head};

/// What the features of combat remember about a creature. A respawn resets it.
struct Condition {
  static constexpr int full_air = 300;

  /// `Creature::ignite` and `set_air` change these two, and show them. It burns for so much longer.
  Ticks burning{};
  /// It holds its breath for this many more ticks.
  int air = full_air;
  /// Until this age of the world, a hit counts only by what it has more than `last_amount`.
  Ticks recovers_at{};
  float last_amount = 0;
  /// Until this age of the world, only the void hurts it.
  Ticks protected_until{};
  /// This is the last other creature that has hurt it, and when.
  CreatureRef last_attacker;
  Ticks attacked_at{};
  /// This is the effect that has given it hearts of absorption, as it was a tick ago.
  std::optional<StatusEffect> absorbing;
  /// Listeners are hearing of its death.
  bool is_dying = false;
};

/// A player or a mob. It is in its world's `Creatures` for as long as it exists. Keep its `ref()`
/// from one tick to the next, and not a pointer.
class Creature {
 public:
  Creature(const Creature&) = delete;
  Creature& operator=(const Creature&) = delete;
  virtual ~Creature();

  EntityId id() const { return id_; }
  EntityType type() const { return type_; }
  /// Null for a mob.
  Player* player() const { return player_; }
  CreatureRef ref() const;
  virtual Text name() const = 0;

  /// Teammates do not hurt each other. In a match, a player starts with the roster's team.
  std::optional<int> team;
  /// A mob's kills count for its owner.
  CreatureRef owner;
  /// Only the void hurts one who is invulnerable.
  bool is_invulnerable = false;
  Condition condition;

  virtual Location location() const = 0;
  Vec3 position() const { return location().position; }
  virtual Vec3 eye_position() const = 0;
  virtual Box box() const = 0;
  virtual bool is_on_ground() const = 0;
  /// In blocks a tick. A player's is what their last two positions show.
  virtual Vec3 velocity() const = 0;
  virtual void set_velocity(Vec3 velocity) = 0;
  void push(Vec3 change) { set_velocity(velocity() + change); }

  /// In half hearts.
  virtual float health() const = 0;
  /// Use `Gameplay::hurt` to kill.
  virtual void set_health(float health) = 0;
  float max_health() const { return static_cast<float>(attribute(Attribute::max_health)); }
  /// Raises `Healing`, and returns whether that went through. It does nothing for the dead.
  bool heal(float amount);
  virtual float absorption() const = 0;
  virtual void set_absorption(float amount) = 0;
  /// It is alive and no spectator, so arrows, blasts and mobs concern it.
  bool is_active() const;

  virtual const ItemStack& equipment(EquipmentSlot slot) const = 0;
  virtual void equip(EquipmentSlot slot, ItemStack item) = 0;

  /// Returns 1 for Speed I, and 0 without the effect.
  int effect_level(Effect effect) const;
  /// Returns null without the effect.
  const StatusEffect* find_effect(Effect effect) const;
  virtual std::span<const StatusEffect> effects() const = 0;
  /// Replaces any effect of that type.
  virtual void add_effect(const StatusEffect& effect) = 0;
  virtual void remove_effect(Effect effect) = 0;
  void clear_effects();

  /// Returns the value with what equipment and effects add to it.
  virtual double attribute(Attribute attribute) const = 0;
  virtual double base_attribute(Attribute attribute) const = 0;
  virtual void set_base_attribute(Attribute attribute, double value) = 0;

  /// Sets it on fire, unless it burns for longer already. The feature `Fire` does the harm.
  void ignite(Ticks duration);
  void extinguish();
  /// A player sees it as bubbles.
  void set_air(int ticks);

 protected:
  Creature(Creatures& creatures, EntityId id, EntityType type, Player* player);
  CombatStyle style() const;

  /// It is about to vanish.
  bool is_removed_ = false;

 private:
  friend class Creatures;

  /// Runs at the start of each tick.
  virtual void update() = 0;
  virtual void show_burning(bool is_burning) = 0;

  Creatures& creatures_;
  EntityId id_;
  EntityType type_;
  std::uint32_t serial_ = 0;
  Player* player_;
};

}  // namespace rampart::gameplay
