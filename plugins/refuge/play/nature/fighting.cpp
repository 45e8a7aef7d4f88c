#include "plugins/refuge/play/nature/fighting.hpp"

#include "plugins/gameplay/combat/combat.hpp"
#include "plugins/gameplay/combat/effects.hpp"
#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {

Fighting::Fighting(gameplay::Gameplay& gameplay, const Catalog& catalog, const WorldState& state,
                   Crew& crew)
    : gameplay_(gameplay), catalog_(catalog), state_(state), crew_(crew) {
  World& world = gameplay.world();
  gameplay.require<gameplay::Combat>();
  handles_ += world.on([this](EntityDamage& damage) { weigh(damage); });
  handles_ += world.on([this](const gameplay::Hurt& hurt) { apply_trait(hurt); });
  handles_ += world.on([this](gameplay::Death& death) { answer(death); });
  handles_ += world.every(5 * second, [this] {
    for (const auto& [player, character] : crew_.alive()) {
      if (character.skills.contains(Skill::tinkerer)) mend(player);
    }
  });
}

void Fighting::weigh(EntityDamage& damage) {
  if (damage.player != nullptr && crew_.has_skill(*damage.player, Skill::bulwark)) {
    damage.amount *= 0.8F;
  }
  const Player* attacker = damage.attacking_player;
  if (attacker == nullptr) return;
  const bool is_shot = damage.type == DamageType::arrow;
  if (crew_.has_skill(*attacker, is_shot ? Skill::marksman : Skill::brawler)) {
    damage.amount *= is_shot ? 1.4F : 1.25F;
  }
}

void Fighting::apply_trait(const gameplay::Hurt& hurt) {
  const Player* attacker = gameplay_.creatures().find_player(hurt.damage.attacker);
  if (attacker == nullptr || hurt.damage.type != DamageType::player_attack) return;
  const Trait trait = catalog_.goods_of(attacker->held_item(Hand::main)).trait;
  auto& effects = gameplay_.require<gameplay::Effects>();
  if (trait == Trait::venom) effects.give(hurt.victim, {Effect::wither, 100, 2});
  if (trait != Trait::shock) return;
  effects.give(hurt.victim, {Effect::slowness, 30, 5});
  gameplay_.world().show_particles({Particle::electric_spark, 15, {0.3F, 0.5F, 0.3F}},
                                   hurt.victim.box().center());
}

void Fighting::answer(gameplay::Death& death) {
  if (death.player == nullptr) {
    const Player* killer = death.killer;
    if (killer != nullptr && crew_.has_skill(*killer, Skill::berserker))
      gameplay_.creature(*killer).heal(3);
    return;
  }
  Character& character = crew_.character(*death.player);
  if (!character.skills.contains(Skill::second_wind) ||
      std::exchange(character.day_of_second_wind, state_.day()) == state_.day()) {
    return;
  }
  death.cancelled = true;
  death.victim.set_health(10);
  death.victim.condition.protected_until = gameplay_.world().age() + 3 * second;
  gameplay_.world().entities().animate(death.victim.id(), EntityEvent::totem);
}

void Fighting::mend(const Player& tinkerer) {
  gameplay::Creature& body = gameplay_.creature(tinkerer);
  // A client lowers a bow or a shield whose item changes.
  if (tinkerer.item_in_use()) return;
  for (const EquipmentSlot slot : gameplay::equipment_slots) {
    if (body.equipment(slot).damage == 0) continue;
    ItemStack item = body.equipment(slot);
    --item.damage;
    body.equip(slot, std::move(item));
  }
}

}  // namespace rampart::refuge
