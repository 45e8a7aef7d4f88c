#pragma once

#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::gameplay {

class Deaths;

struct HealthSettings {
  /// Whether teammates hurt each other. Everyone can hurt themselves.
  bool friendly_fire = false;
  /// For so long after a hit, another counts only by how much stronger it is. Such a hit does not
  /// knock back.
  Ticks invulnerability{10};
};

/// Damage takes health, less what armor, enchantments and effects keep off. It switches `Deaths`
/// on, and uses `Shields`, `Knockback`, `Totems`, `Hunger` and `Durability` if those are on.
///
/// A hit first raises `EntityDamage`, which a listener may change or cancel. A raised shield may
/// then stop it. Otherwise the victim is knocked back, armor and effects lessen the damage, and
/// `Hurt` is raised. If no health is left, a totem is used up or `Death` is raised.
class Health final : public Feature<HealthSettings>, private DamageRules {
 public:
  Health(Gameplay& gameplay, Settings initial);
  ~Health() override;

  /// Returns whether `damage` could land, before any listener is asked.
  bool may_hurt(const Creature& victim, const Damage& damage) const;

 private:
  bool hurt(Creature& victim, Damage damage) override;
  bool spares(const Creature& victim, const CreatureRef& attacker) const override;
  bool listeners_allow(const Creature& victim, Damage& damage);
  void show_hit(const Creature& victim, const Damage& damage);
  void take(Creature& victim, const Damage& damage, float amount);

  Deaths& deaths_;
};

}  // namespace rampart::gameplay
