#include "plugins/gameplay/combat/hunger.hpp"

#include <algorithm>
#include <cmath>

#include "plugins/gameplay/combat/facts.hpp"
#include "plugins/gameplay/core/events.hpp"

namespace rampart::gameplay {
namespace {

constexpr int full_bar = 20;

bool gets_hungry(const Player& player) {
  return player.game_mode() == GameMode::survival || player.game_mode() == GameMode::adventure;
}

}  // namespace

void feed(Player& player, const Food& food) {
  const FoodBar bar = player.food();
  const int level = std::clamp(bar.level + food.nutrition, 0, full_bar);
  player.set_food(
      {level, std::clamp(bar.saturation + food.saturation, 0.0F, static_cast<float>(level))});
}

Hunger::Hunger(Gameplay& gameplay, Settings initial)
    : Feature(gameplay, initial), stomachs_(gameplay.world()) {
  World& world = gameplay.world();
  constexpr ListenerOptions afterwards{ListenerPriority::monitor, true};
  handles_ += world.on(afterwards, [this](const PlayerMove& move) { exhaust_by_move(move); });
  handles_ += world.on(afterwards, [this](const BlockBreak& broken) {
    exhaust(broken.player, by_style(0.005F, 0.025F));
  });
  handles_ += world.on([this](const Revived& revived) { stomachs_[revived.player] = {}; });
}

float Hunger::by_style(float modern, float classic) const {
  return gameplay_.style() == CombatStyle::classic ? classic : modern;
}

void Hunger::exhaust(const Player& player, float exhaustion) {
  if (!settings.drains || !gets_hungry(player)) return;
  float& total = stomachs_[player].exhaustion;
  total = std::min(total + exhaustion, 40.0F);
}

void Hunger::exhaust_by_attack(const Player& player) {
  exhaust(player, by_style(0.1F, 0.3F));
}

void Hunger::exhaust_by_damage(const Player& player, DamageType type) {
  exhaust(player, damage_facts(type).exhaustion * by_style(1, 3));
}

void Hunger::exhaust_by_effect(const Player& player, int level) {
  exhaust(player, by_style(0.005F, 0.025F) * static_cast<float>(level));
}

void Hunger::exhaust_by_move(const PlayerMove& move) {
  const Player& player = move.player;
  if (!settings.drains || !player.is_on_ground()) return;
  const Vec3 step = move.to.position - move.from.position;
  if (step.y > 0 && !move.on_ground) {
    exhaust(player, by_style(0.05F, 0.2F) * (player.is_sprinting() ? 4.0F : 1.0F));
  }
  if (player.is_sprinting()) exhaust(player, 0.1F * static_cast<float>(std::hypot(step.x, step.z)));
}

void Hunger::tick() {
  if (!settings.drains && !settings.regenerates) return;
  for (Creature* creature : gameplay_.creatures().players()) {
    Player& player = *creature->player();
    if (!creature->is_active() || !gets_hungry(player)) continue;
    Stomach& stomach = stomachs_[player];
    digest(player, stomach);
    heal_or_starve(*creature, stomach);
  }
}

void Hunger::digest(Player& player, Stomach& stomach) {
  if (stomach.exhaustion <= 4) return;
  stomach.exhaustion -= 4;
  FoodBar bar = player.food();
  if (bar.saturation <= 0) bar.level = std::max(bar.level - 1, 0);
  bar.saturation = std::max(bar.saturation - 1, 0.0F);
  player.set_food(bar);
}

void Hunger::heal_or_starve(Creature& creature, Stomach& stomach) {
  const Player& player = *creature.player();
  const FoodBar bar = player.food();
  const bool heals = settings.regenerates && bar.level >= 18 &&
                     creature.health() < player.attribute(Attribute::max_health);
  const bool heals_fast = heals && settings.drains && gameplay_.style() == CombatStyle::modern &&
                          bar.level == full_bar && bar.saturation > 0;
  if (!heals && bar.level > 0) {
    stomach.timer = 0;
    return;
  }
  if (++stomach.timer < (heals_fast ? 10 : 80)) return;
  stomach.timer = 0;

  if (heals) {
    const float healed = heals_fast ? std::min(bar.saturation / 6, 1.0F) : 1;
    if (creature.heal(healed)) exhaust(player, healed * by_style(6, 3));
  } else if (creature.health() > settings.starves_to) {
    gameplay_.hurt(creature, {DamageType::starve, 1});
  }
}

}  // namespace rampart::gameplay
