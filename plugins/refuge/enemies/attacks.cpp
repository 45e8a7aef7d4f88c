#include "plugins/refuge/enemies/attacks.hpp"

#include "plugins/gameplay/combat/sounds.hpp"
#include "plugins/refuge/enemies/moves.hpp"

namespace rampart::refuge::creatures {
namespace {

using gameplay::Creature;

constexpr double blow_reach = 0.9;
/// A blow still lands on one who has backed off by this much during its wind-up.
constexpr double lunge = 0.6;
constexpr double rush_force = 1.3, backstab_force = 1.75, charge_speed = 9;

Vec3 level(Vec3 vector) {
  return {vector.x, 0, vector.z};
}

void show_line(World& world, Vec3 from, Vec3 to, const ParticleEffect& effect) {
  const int dots = static_cast<int>((to - from).length()) + 1;
  for (int dot = 1; dot <= dots; ++dot)
    world.show_particles(effect, from + (to - from) * (1.0 * dot / dots));
}

gameplay::Damage blow_of(const Enemy& enemy, double force) {
  return {.type = DamageType::mob_attack,
          .amount = static_cast<float>(enemy.form.damage * force),
          .attacker = enemy.mob.ref()};
}

}  // namespace

bool is_in_reach(const Enemy& enemy, const Creature& prey, double further) {
  const double reach = blow_reach + further;
  return enemy.mob.box().grown({reach, reach / 2, reach}).overlaps(prey.box()) &&
         enemy.mob.can_see(prey);
}

Attacks::Attacks(gameplay::Gameplay& gameplay, Horde& horde, Senses& senses, Hazards& hazards,
                 Walls& walls, Surroundings& surroundings)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      horde_(horde),
      senses_(senses),
      hazards_(hazards),
      walls_(walls),
      surroundings_(surroundings) {}

bool Attacks::fight(Enemy& enemy, Creature& prey) {
  const Ticks now = world_.age();
  if (now < enemy.rushes_until) {
    rush(enemy, prey);
    return true;
  }
  if (!enemy.wind_up) {
    if (now < enemy.strikes_at || !enemy.has_turn(2)) return false;
    const std::optional<Move> move = choose(enemy, prey);
    if (!move) return false;
    begin(enemy, *move, prey);
  }
  const Enemy::WindUp wind_up = *enemy.wind_up;
  enemy.mob.look_at(wind_up.aim);
  if (now >= wind_up.ends_at) {
    enemy.wind_up.reset();
    enemy.strikes_at =
        now + rules_of(wind_up.move == Move::heavy_blow ? Move::heavy_blow : Move::blow).cooldown;
    // A stalker that has blinked behind its prey strikes at once.
    if (wind_up.move == Move::blink) enemy.strikes_at = now;
    land(enemy, wind_up, prey);
  } else if ((wind_up.ends_at - now) % Ticks{6} == Ticks{0}) {
    warn(enemy);
  }
  // A light blow is made on the run, or walking away would be a full defence.
  return wind_up.move != Move::blow;
}

std::optional<Move> Attacks::choose(const Enemy& enemy, const Creature& prey) const {
  const double distance = enemy.distance_to(prey.position());
  for (const MoveRules& rules : move_rules) {
    if (!enemy.sees_target || !rules.trick || !enemy.knows(*rules.trick)) continue;
    const Ticks ready_at = rules.move == Move::call ? enemy.calls_at : enemy.tricks_at;
    if (world_.age() < ready_at || distance < rules.nearest || distance > rules.furthest) continue;
    const bool is_rush = rules.move == Move::charge || rules.move == Move::pounce;
    if (is_rush && std::abs(prey.position().y - enemy.mob.position().y) > 1.5) continue;
    return rules.move;
  }
  if (distance > 5 || !is_in_reach(enemy, prey)) return std::nullopt;
  return enemy.form.damage >= heavy_damage || enemy.knows(Trick::lurk) ? Move::heavy_blow
                                                                       : Move::blow;
}

void Attacks::begin(Enemy& enemy, Move move, const Creature& prey) {
  const MoveRules& rules = rules_of(move);
  enemy.wind_up = Enemy::WindUp{move, world_.age() + rules.wind_up, prey.box().center()};
  if (rules.trick)
    (move == Move::call ? enemy.calls_at : enemy.tricks_at) =
        enemy.wind_up->ends_at + rules.cooldown;
  enemy.note_headway();
  enemy.looks.set_cloaked(false);
  gameplay::play_at(world_, enemy.mob, {rules.warning, move == Move::blow ? 0.6F : 1.5F, 1.1F});
}

void Attacks::warn(const Enemy& enemy) {
  const auto& [move, ends_at, aim] = *enemy.wind_up;
  const std::uint32_t color = rules_of(move).color;
  const Vec3 feet = enemy.mob.position(), eye = enemy.mob.eye_position();
  const ParticleEffect dot{.particle = Particle::dust, .option = Dust{color, 1.2F}};
  world_.show_particles(
      {Particle::dust, move == Move::blow ? 3 : 10, {0.35F, 0.3F, 0.35F}, 0, dot.option}, eye);
  if (move == Move::quake) show_ring(world_, feet, quake_radius, color);
  if (move == Move::pulse) show_ring(world_, feet, pulse_radius, color);
  if (move == Move::beam) show_line(world_, eye, aim, dot);
  if (move == Move::charge)
    show_line(world_, feet + Vec3{.y = 0.2}, {aim.x, feet.y + 0.2, aim.z}, dot);
}

void Attacks::land(Enemy& enemy, const Enemy::WindUp& wind_up, Creature& prey) {
  const Vec3 feet = enemy.mob.position(), way = level(wind_up.aim - feet);
  switch (wind_up.move) {
    case Move::blow:
    case Move::heavy_blow: {
      swing(enemy);
      const bool is_backstab = enemy.knows(Trick::lurk) && !faces(prey, feet, 0);
      if (is_in_reach(enemy, prey, lunge)) hit(enemy, prey, is_backstab ? backstab_force : 1);
      return;
    }
    case Move::pounce:
      enemy.mob.set_velocity(way * 0.2 + Vec3{.y = 0.4});
      enemy.rush_aim = wind_up.aim + way;
      enemy.rushes_until = world_.age() + Ticks{12};
      return;
    case Move::charge:
      enemy.rush_aim = wind_up.aim + gameplay::normalized(way) * 8;
      enemy.rushes_until =
          world_.age() + Ticks{std::lround((way.length() + 3) / charge_speed * Ticks::per_second)};
      return;
    case Move::pulse:
      surroundings_.cut_power(feet, pulse_radius);
      world_.show_particles({Particle::electric_spark, 120, {5, 1, 5}, 0.3F}, feet);
      gameplay::play_at(world_, enemy.mob, {Sound::block_beacon_deactivate, 2, 0.6F});
      for (Creature* each : hurt_round(gameplay_, feet, pulse_radius, blow_of(enemy, 0.5))) {
        afflict(gameplay_, *each, Effect::slowness, seconds(2));
      }
      return;
    case Move::call:
      return call(enemy, prey);
    case Move::blink:
      return blink(enemy, prey);
    case Move::quake:
      return quake(enemy);
    case Move::beam:
      return beam(enemy, wind_up.aim);
    case Move::spit:
      return hazards_.spit(enemy, prey.box().center());
  }
}

void Attacks::hit(Enemy& enemy, Creature& prey, double force) {
  gameplay::Damage damage = blow_of(enemy, force);
  damage.knockback = enemy.knows(Trick::smash) ? 1 : 0;
  if (!gameplay_.hurt(prey, damage)) return;
  if (enemy.knows(Trick::grab)) afflict(gameplay_, prey, Effect::slowness, seconds(2), 2);
  if (enemy.knows(Trick::venom)) afflict(gameplay_, prey, Effect::poison, seconds(4));
}

void Attacks::rush(Enemy& enemy, Creature& prey) {
  const bool is_charge = enemy.knows(Trick::charge);
  enemy.mob.head_for({enemy.rush_aim.x, enemy.mob.position().y, enemy.rush_aim.z},
                     enemy.pace(is_charge ? charge_speed / enemy.form.speed : 1));
  const auto stop = [&] {
    enemy.rushes_until = {};
    enemy.strikes_at = world_.age() + seconds(1);
    swing(enemy);
  };
  if (is_in_reach(enemy, prey, -0.5)) {
    stop();
    return hit(enemy, prey, rush_force);
  }
  if (!is_charge) return;
  const Vec3 chest = enemy.mob.position() + Vec3{.y = 1.2};
  const Vec3 ahead =
      gameplay::normalized(level(enemy.rush_aim - chest)) * (enemy.mob.walker.width / 2 + 0.7);
  if (const auto wall = gameplay::cast_ray(world_, chest, chest + ahead)) {
    stop();
    walls_.damage(wall->block, 6 * enemy.form.damage);
  }
}

void Attacks::call(Enemy& enemy, Creature& prey) {
  gameplay::play_at(world_, enemy.mob, {Sound::block_sculk_shrieker_shriek, 3, 1.2F});
  world_.show_particles({Particle::sonic_boom}, enemy.mob.eye_position());
  if (enemy.knows(Trick::mark) && enemy.sees_target)
    afflict(gameplay_, prey, Effect::glowing, seconds(15));
  for (Enemy* other : horde_.within(enemy.mob.position(), call_radius)) {
    if (other->mood == Mood::hunting) continue;
    if (prey.effect_level(Effect::glowing) > 0) {
      senses_.hunt(*other, prey);
    } else {
      senses_.search(*other, prey.position());
    }
  }
}

void Attacks::blink(Enemy& enemy, const Creature& prey) {
  const Rotation facing{prey.location().rotation.yaw, 0};
  const Vec3 behind = prey.position() - direction_of(facing) * 1.5;
  const auto ground =
      gameplay::Terrain(world_, enemy.mob.walker).foothold_under(behind + Vec3{.y = 1}, 2);
  if (!ground || is_lit(world_, ground->feet) ||
      !gameplay::is_clear(world_, ground->feet + Vec3{.y = 1}, prey.eye_position())) {
    return;
  }
  world_.show_particles({Particle::reverse_portal, 30, {0.3F, 0.8F, 0.3F}},
                        enemy.mob.box().center());
  enemy.mob.teleport({ground->feet, facing});
  gameplay::play_at(world_, enemy.mob, {Sound::entity_enderman_teleport, 1, 0.6F});
}

void Attacks::beam(Enemy& enemy, Vec3 aim) {
  const Vec3 eye = enemy.mob.eye_position();
  Vec3 end = aim + gameplay::normalized(aim - eye) * 3;
  if (const auto wall = gameplay::cast_ray(world_, eye, end)) end = wall->point;
  show_line(world_, eye, end, {Particle::end_rod, 2, {0.1F, 0.1F, 0.1F}});
  gameplay::play_at(world_, enemy.mob, {Sound::entity_warden_sonic_boom, 1.5F, 1.6F});
  for (Creature* each : gameplay_.creatures().players()) {
    if (is_prey(*each) && gameplay::cast_ray(each->box().grown(0.2), eye, end)) {
      gameplay_.hurt(*each, blow_of(enemy, 2));
    }
  }
}

void Attacks::quake(Enemy& enemy) {
  const Vec3 feet = enemy.mob.position();
  swing(enemy);
  world_.show_particles({Particle::explosion, 8, {2, 0.1F, 2}}, feet);
  gameplay::play_at(world_, enemy.mob, {Sound::block_anvil_land, 2, 0.5F});
  gameplay::Damage damage = blow_of(enemy, 1);
  damage.knockback = 2;
  hurt_round(gameplay_, feet, quake_radius, damage);
  for (int yaw = 0; yaw < 360; yaw += 45) {
    const Vec3 chest = feet + Vec3{.y = 1.5};
    const Vec3 edge = chest + direction_of({static_cast<float>(yaw), 0}) * quake_radius;
    if (const auto wall = gameplay::cast_ray(world_, chest, edge))
      walls_.damage(wall->block, 2 * enemy.form.damage);
  }
}

void Attacks::drain(Enemy& enemy) {
  const Vec3 middle = enemy.mob.box().center();
  surroundings_.cut_power(middle, drain_radius);
  world_.show_particles({Particle::electric_spark, 24, {1.5F, 0.5F, 1.5F}, 0.1F}, middle);
  gameplay::play_at(world_, enemy.mob, {Sound::block_beacon_deactivate, 0.6F, 1.8F});
  if (!enemy.knows(Trick::mend)) return;
  for (Enemy* other : horde_.within(middle, 2 * drain_radius)) {
    if (other == &enemy || other->mob.health() >= other->mob.max_health()) continue;
    other->mob.heal(3);
    show_line(world_, middle, other->mob.box().center(), {Particle::happy_villager});
  }
}

}  // namespace rampart::refuge::creatures
