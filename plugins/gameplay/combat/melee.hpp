#pragma once

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/gameplay/core/per_player.hpp"

namespace rampart::gameplay {

struct MeleeSettings {
  /// A blow while falling is so much stronger. With 1 there are no critical hits.
  float critical_factor = 1.5;
  /// Whether a sword also hits those beside its target. It never does in the classic style.
  bool sweeping = true;
};

/// Players hurt what they attack with what they hold. It switches `Health` on. The cooldown,
/// critical hits, sweeping, Sharpness, Smite, Bane of Arthropods, Fire Aspect and Thorns all count.
class Melee final : public Feature<MeleeSettings> {
 public:
  static constexpr Stage stage = Stage::actions;

  Melee(Gameplay& gameplay, Settings initial);

  /// Strikes at any distance, and returns whether the blow landed. Mobs attack through this.
  bool attack(Creature& attacker, Creature& victim);
  /// Returns how far the player's attack has recharged, from 0 to 1.
  float charge_of(const Player& player);
  void tick();

 private:
  struct Blow {
    float charge = 1;
    /// This is without enchantments.
    float damage = 0;
    bool is_sprinting = false, is_critical = false, is_sweeping = false;
  };
  struct Arm {
    Item held = Item::air;
    std::optional<Ticks> swung_at;
  };

  /// Another kind of item in the hand starts to recharge.
  Arm& arm_of(const Player& player);
  Blow wind_up(const Creature& attacker);
  bool is_falling_freely(const Player& player) const;
  bool land(Creature& attacker, Creature& victim, Damage damage, float charge);
  void sweep_beside(const Creature& target, Creature& attacker, const Blow& blow);
  void show(const Blow& blow, const Creature& attacker, const Creature& victim);

  PerPlayer<Arm> arms_;
};

}  // namespace rampart::gameplay
