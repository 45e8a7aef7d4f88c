#include "plugins/refuge/play/nature/bodies.hpp"

#include "plugins/gameplay/combat/effects.hpp"
#include "plugins/gameplay/combat/hunger.hpp"
#include "plugins/gameplay/core/events.hpp"
#include "plugins/gameplay/core/wear.hpp"
#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/refuge/play/base/stations.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/shelter.hpp"

namespace rampart::refuge {
namespace {

/// One who only stands about needs half a bar of food in a day.
constexpr float idle_exhaustion = 0.04F;
constexpr double medic_reach = 8;

bool is_water(BlockState block) {
  return gameplay::block_facts(block).fluid == gameplay::Fluid::water;
}

bool looks_at_water(World& world, const Player& player) {
  const Vec3 direction = direction_of(player.location().rotation);
  for (int step = 0; step <= 18; ++step) {
    const BlockState block =
        world.block_at(block_containing(player.eye_position() + direction * (step / 4.0)));
    if (is_water(block)) return true;
    if (gameplay::is_full_cube(block)) return false;
  }
  return false;
}

}  // namespace

Bodies::Bodies(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
               WorldState& state, Crew& crew, const Structures& structures)
    : gameplay_(gameplay),
      catalog_(catalog),
      land_(land),
      state_(state),
      crew_(crew),
      structures_(structures) {
  World& world = gameplay.world();
  gameplay.enable<gameplay::Hunger>({.starves_to = 0});
  handles_ += world.every(second, [this] {
    for (const Crew::Member& member : crew_.alive()) live_a_second(member);
  });
  handles_ += world.on({ListenerPriority::monitor, true}, [this](const ItemConsume& event) {
    const ItemKind* kind = catalog_.kind_of(event.item);
    if (kind != nullptr && kind->nourishment) consume(event.player, *kind);
  });
  handles_ +=
      world.on({ListenerPriority::late, true}, [this](RightClick& click) { fill_bottle(click); });
}

Exposure Bodies::exposure_of(const Crew::Member& member) const {
  const Player& player = member.player;
  World& world = gameplay_.world();
  const Vec3 position = player.location().position;
  const BlockPos feet = block_containing(position);
  Exposure exposure{.region = land_.region_at(feet.x, feet.z),
                    .is_night = state_.is_night(),
                    .is_indoors = is_indoors(world, block_containing(player.eye_position())),
                    .is_wet = is_water(world.block_at(feet)),
                    .is_by_fire = is_near_station(world, structures_, Role::fire, position),
                    .is_sprinting = player.is_sprinting(),
                    .is_hardy = member.character.skills.contains(Skill::hardy)};
  for (const EquipmentSlot slot : gameplay::armor_slots) {
    const ItemStack& worn = gameplay_.creature(player).equipment(slot);
    const ItemKind* kind = catalog_.kind_of(worn);
    if (kind == nullptr || !kind->clothing) continue;
    exposure.insulation += kind->clothing->warmth * factor_of(catalog_.goods_of(worn).quality);
  }
  return exposure;
}

void Bodies::live_a_second(const Crew::Member& member) {
  Player& player = member.player;
  const Vitals before = member.character.vitals;
  const Vitals now = member.character.vitals = after_a_second(before, exposure_of(member));
  gameplay_.require<gameplay::Hunger>().exhaust(player, idle_exhaustion);
  player.set_experience({.progress = static_cast<float>(std::ceil(now.water * 50) / 50)});
  // A client draws frost on the screen by this count, and frozen hearts from 140 on.
  player.set(meta::ticks_frozen, static_cast<int>(std::max(0.5 - now.warmth, 0.0) * 28) * 10);
  suffer(player, before.water, now.water, "thirst", DamageType::dry_out);
  suffer(player, before.warmth, now.warmth, "cold", DamageType::freeze);
}

void Bodies::suffer(Player& player, double before, double now, const std::string& need,
                    DamageType harm) {
  if (now >= Vitals::low) return;
  if (before >= Vitals::low) player.send_message(catalog_.words()(need + ".advice"));
  if (gameplay_.world().age() / second % 4 != 0) return;
  gameplay_.require<gameplay::Effects>().give(
      gameplay_.creature(player),
      {.effect = Effect::slowness, .duration = 100, .particles = false});
  player.show_action_bar(catalog_.words()(need + ".warning"));
  if (now == 0) gameplay_.hurt(player, {harm, 1.5F});
}

void Bodies::consume(Player& player, const ItemKind& kind) {
  const ItemKind::Nourishment& gives = *kind.nourishment;
  Character& character = crew_.character(player);
  gameplay::Creature& body = gameplay_.creature(player);
  auto& effects = gameplay_.require<gameplay::Effects>();
  state_.tally(Need::Kind::used, kind.id);
  character.vitals = {std::min(character.vitals.water + gives.water, 1.0),
                      std::min(character.vitals.warmth + gives.warmth, 1.0)};
  if (gives.cures) {
    for (const Effect effect : {Effect::poison, Effect::hunger, Effect::wither})
      body.remove_effect(effect);
  }
  if (gives.effect) effects.give(body, {*gives.effect, 90 * Ticks::per_second});
  if (!character.skills.contains(Skill::iron_stomach) &&
      gameplay_.random().chance(gives.sickness_percent)) {
    effects.give(body, {Effect::poison, 8 * Ticks::per_second});
    effects.give(body, {Effect::hunger, 30 * Ticks::per_second, 3});
    player.send_message(catalog_.words()("sickness"));
  }

  const bool is_medic = character.skills.contains(Skill::medic);
  for (const Crew::Member& other : crew_.alive()) {
    const bool is_near =
        (other.player.location().position - body.position()).length() <= medic_reach;
    if (&other.player != &player && !(is_medic && is_near)) continue;
    gameplay_.creature(other.player).heal(static_cast<float>(gives.healing * (is_medic ? 1.5 : 1)));
  }
}

void Bodies::fill_bottle(RightClick& click) {
  Player& player = click.player;
  if (!catalog_.match(item_ids::bottle)(player.held_item(Hand::main))) return;
  if (!looks_at_water(gameplay_.world(), player)) return;
  click.cancelled = true;
  gameplay::use_up(player, Hand::main);
  crew_.give(player, {item_ids::foul_water});
  player.play_sound({Sound::item_bottle_fill});
}

}  // namespace rampart::refuge
