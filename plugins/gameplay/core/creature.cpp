#include "plugins/gameplay/core/creature.hpp"

#include <algorithm>

#include "plugins/gameplay/core/creatures.hpp"
#include "plugins/gameplay/core/events.hpp"

namespace rampart::gameplay {

Creature::Creature(Creatures& creatures, EntityId id, EntityType type, Player* player)
    : creatures_(creatures), id_(id), type_(type), player_(player) {
  serial_ = creatures.add(*this);
}

Creature::~Creature() {
  creatures_.remove(*this);
}

CombatStyle Creature::style() const {
  return creatures_.style();
}

CreatureRef Creature::ref() const {
  CreatureRef ref{id_, serial_, type_, team};
  if (player_ != nullptr) ref.player = player_->profile().id;
  return ref;
}

bool Creature::heal(float amount) {
  if (health() <= 0 || amount <= 0) return false;
  const Healing healing = creatures_.world_.emit(Healing{*this, amount});
  if (healing.cancelled || healing.amount <= 0 || health() <= 0) return false;
  set_health(std::min(health() + healing.amount, max_health()));
  return true;
}

bool Creature::is_active() const {
  return !is_removed_ && health() > 0 &&
         (player_ == nullptr || player_->game_mode() != GameMode::spectator);
}

const StatusEffect* Creature::find_effect(Effect effect) const {
  for (const StatusEffect& each : effects()) {
    if (each.effect == effect) return &each;
  }
  return nullptr;
}

int Creature::effect_level(Effect effect) const {
  const StatusEffect* found = find_effect(effect);
  return found != nullptr ? found->level : 0;
}

void Creature::clear_effects() {
  // A listener of an effect's end may add another, so this goes through a copy.
  const std::vector<StatusEffect> active(effects().begin(), effects().end());
  for (const StatusEffect& each : active) remove_effect(each.effect);
}

void Creature::ignite(Ticks duration) {
  const double factor = attribute(Attribute::burning_time);
  const Ticks shortened{std::lround(static_cast<double>(duration) * factor)};
  if (shortened <= condition.burning) return;
  condition.burning = shortened;
  show_burning(true);
}

void Creature::extinguish() {
  condition.burning = {};
  show_burning(false);
}

void Creature::set_air(int ticks) {
  condition.air = ticks;
  if (player_ != nullptr) player_->set(meta::air_supply, ticks);
}

}  // namespace rampart::gameplay
