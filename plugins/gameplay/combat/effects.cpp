#include "plugins/gameplay/combat/effects.hpp"

#include <algorithm>
#include <cmath>

#include "plugins/gameplay/combat/facts.hpp"
#include "plugins/gameplay/combat/hunger.hpp"

namespace rampart::gameplay {
namespace {

/// Each level halves the time between two pulses, and doubles what an instant effect does.
int doublings(const StatusEffect& effect) {
  return std::min(effect.level - 1, 16);
}

bool outlasts(const StatusEffect& one, const StatusEffect& other) {
  if (other.duration == StatusEffect::endless) return false;
  return one.duration == StatusEffect::endless || one.duration > other.duration;
}

}  // namespace

void Effects::give(Creature& creature, const StatusEffect& effect, double strength,
                   const CreatureRef& giver) {
  const CreatureFacts& facts = creature_facts(creature.type());
  if (is_instant(effect.effect)) {
    const bool heals = (effect.effect == Effect::instant_health) != facts.inverted_healing_and_harm;
    const auto amount =
        static_cast<float>(std::floor(strength * ((heals ? 4 : 6) << doublings(effect)) + 0.5));
    if (heals) {
      creature.heal(amount);
    } else {
      gameplay_.hurt(creature,
                     {giver ? DamageType::indirect_magic : DamageType::magic, amount, giver});
    }
    return;
  }
  const bool is_of_life = effect.effect == Effect::poison || effect.effect == Effect::regeneration;
  if (is_of_life && facts.ignores_poison_and_regen) return;

  const StatusEffect* old = creature.find_effect(effect.effect);
  if (old == nullptr || effect.level > old->level ||
      (effect.level == old->level && outlasts(effect, *old))) {
    creature.add_effect(effect);
  }
}

void Effects::tick() {
  gameplay_.creatures().for_each_active([this](Creature& creature) {
    // An effect may kill, and so empty the list.
    for (std::size_t index = 0; index < creature.effects().size(); ++index) {
      act(creature, StatusEffect{creature.effects()[index]});
    }
    follow_absorption(creature);
  });
}

void Effects::act(Creature& creature, const StatusEffect& effect) {
  const auto is_due = [&](int period) {
    const std::int64_t clock =
        effect.duration > 0 ? effect.duration : gameplay_.world().age().count;
    return clock % std::max(period >> doublings(effect), 1) == 0;
  };
  Player* player = creature.player();
  switch (effect.effect) {
    case Effect::regeneration:
      if (is_due(50)) creature.heal(1);
      break;
    case Effect::poison:
      if (is_due(25) && creature.health() > 1) gameplay_.hurt(creature, {DamageType::magic, 1});
      break;
    case Effect::wither:
      if (is_due(40)) gameplay_.hurt(creature, {DamageType::wither, 1});
      break;
    case Effect::hunger:
      if (auto* hunger = gameplay_.find<Hunger>(); hunger && player) {
        hunger->exhaust_by_effect(*player, effect.level);
      }
      break;
    case Effect::saturation:
      if (player) feed(*player, {effect.level, 2 * static_cast<float>(effect.level)});
      break;
    case Effect::instant_health:
    case Effect::instant_damage:
      creature.remove_effect(effect.effect);
      give(creature, effect);
      break;
    default:
      break;
  }
}

// A game may also add the effect through `Player`, so a new one is told by its having more time.
void Effects::follow_absorption(Creature& creature) {
  std::optional<StatusEffect>& before = creature.condition.absorbing;
  const StatusEffect* now = creature.find_effect(Effect::absorption);
  if (now == nullptr) {
    if (before) creature.set_absorption(0);
    before.reset();
    return;
  }
  if (!before || now->level != before->level || outlasts(*now, *before)) {
    creature.set_absorption(std::max(creature.absorption(), 4 * static_cast<float>(now->level)));
  }
  before = *now;
}

}  // namespace rampart::gameplay
