#include "plugins/refuge/enemies/hazards.hpp"

#include "plugins/gameplay/combat/effects.hpp"
#include "plugins/gameplay/mobs/goals.hpp"

namespace rampart::refuge::creatures {
namespace {

constexpr std::string_view glob_tag = "refuge:glob", pooling_glob_tag = "refuge:pooling_glob";
constexpr double glob_speed = 1, puddle_radius = 1.5, burst_radius = 3;
constexpr Ticks puddle_time = seconds(6), burst_fuse{35};
constexpr std::size_t most_puddles = 16;
constexpr std::uint32_t toxic_green = 0x7FD420, burst_orange = 0xFF6A00;

}  // namespace

std::vector<gameplay::Creature*> hurt_round(gameplay::Gameplay& gameplay, Vec3 middle,
                                            double radius, const gameplay::Damage& damage) {
  std::vector<gameplay::Creature*> hurt;
  for (gameplay::Creature* each : gameplay.creatures().players()) {
    if (is_prey(*each) && (each->position() - middle).length() <= radius &&
        gameplay::is_clear(gameplay.world(), middle + Vec3{.y = 0.5}, each->box().center()) &&
        gameplay.hurt(*each, damage)) {
      hurt.push_back(each);
    }
  }
  return hurt;
}

void show_ring(World& world, Vec3 middle, double radius, std::uint32_t color) {
  for (int yaw = 0; yaw < 360; yaw += 24) {
    world.show_particles(
        {.particle = Particle::dust, .option = Dust{color, 1.6F}},
        middle + direction_of({static_cast<float>(yaw), 0}) * radius + Vec3{.y = 0.15});
  }
}

void afflict(gameplay::Gameplay& gameplay, gameplay::Creature& victim, Effect effect,
             Ticks duration, int level) {
  if (!victim.is_active()) return;
  gameplay.require<gameplay::Effects>().give(victim, {effect, static_cast<int>(duration), level});
}

Hazards::Hazards(gameplay::Gameplay& gameplay)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      projectiles_(gameplay.require<gameplay::Projectiles>()) {
  gameplay.require<gameplay::Effects>();
  handles_ += world_.on([this](gameplay::ProjectileHit& hit) { land(hit); });
  handles_ += world_.every(Ticks{5}, [this] { tick(); });
}

void Hazards::spit(Enemy& enemy, Vec3 aim) {
  const Vec3 mouth = enemy.mob.eye_position();
  const Rotation straight =
      rotation_along(gameplay::aim_allowing_for_fall(EntityType::snowball, mouth, aim, glob_speed));
  const int to_each_side = enemy.knows(Trick::volley) ? 1 : 0;
  for (int side = -to_each_side; side <= to_each_side; ++side) {
    const Rotation course{straight.yaw + 14.0F * static_cast<float>(side), straight.pitch};
    projectiles_.launch(
        {.type = EntityType::snowball,
         .position = mouth,
         .velocity = direction_of(course) * glob_speed,
         .shooter = enemy.mob.ref(),
         .item = {.type = Item::slime_ball,
                  .tag = std::string{enemy.knows(Trick::puddle) ? pooling_glob_tag : glob_tag}},
         .damage = static_cast<float>(enemy.form.damage)});
  }
  world_.play_sound({Sound::entity_llama_spit, 1.5F, 0.6F, SoundCategory::hostile}, mouth);
}

void Hazards::land(gameplay::ProjectileHit& hit) {
  const gameplay::Projectile& glob = hit.projectile;
  if (glob.item.tag != glob_tag && glob.item.tag != pooling_glob_tag) return;
  if (hit.creature != nullptr && !is_prey(*hit.creature)) {
    hit.cancelled = true;
    return;
  }
  if (hit.creature != nullptr &&
      gameplay_.hurt(*hit.creature, {.type = DamageType::mob_projectile,
                                     .amount = glob.damage,
                                     .attacker = glob.shooter,
                                     .direct = hit.entity,
                                     .origin = glob.position - glob.velocity})) {
    afflict(gameplay_, *hit.creature, Effect::poison, seconds(3));
  }
  if (glob.item.tag != pooling_glob_tag || puddles_.size() >= most_puddles) return;
  const Vec3 above = glob.position - glob.velocity * 0.1;
  if (const auto ground = gameplay::cast_ray(world_, above, above - Vec3{.y = 4})) {
    puddles_.push_back({ground->point, world_.age() + puddle_time});
  }
}

void Hazards::overload(const Enemy& corpse) {
  const Vec3 position = corpse.mob.position();
  corpses_.push_back(
      {position, world_.age() + burst_fuse, static_cast<float>(1.5 * corpse.form.damage)});
  world_.play_sound({Sound::entity_creeper_primed, 1.5F, 0.7F, SoundCategory::hostile}, position);
}

void Hazards::clear() {
  puddles_.clear();
  corpses_.clear();
}

void Hazards::tick() {
  const auto is_over = [now = world_.age()](const Hazard& each) { return now >= each.ends_at; };
  std::erase_if(puddles_, is_over);
  for (const Hazard& puddle : puddles_) {
    world_.show_particles({Particle::dust, 14, {0.7F, 0.05F, 0.7F}, 0, Dust{toxic_green, 1.8F}},
                          puddle.position);
    for (gameplay::Creature* each : gameplay_.creatures().players()) {
      // Poison that is renewed all the time would never come to its bite.
      if (is_prey(*each) && (each->position() - puddle.position).length() <= puddle_radius &&
          each->effect_level(Effect::poison) < 2) {
        afflict(gameplay_, *each, Effect::poison, seconds(2), 2);
      }
    }
  }
  // A listener of the damage may change the list.
  for (const Hazard& corpse : std::exchange(corpses_, {})) {
    if (!is_over(corpse)) {
      show_ring(world_, corpse.position, burst_radius, burst_orange);
      corpses_.push_back(corpse);
      continue;
    }
    world_.show_particles({Particle::explosion, 4, {1, 0.5F, 1}}, corpse.position + Vec3{.y = 1});
    world_.play_sound({Sound::entity_generic_explode, 1.5F, 1.3F, SoundCategory::hostile},
                      corpse.position);
    hurt_round(gameplay_, corpse.position, burst_radius,
               {.type = DamageType::explosion, .amount = corpse.damage, .origin = corpse.position});
  }
}

}  // namespace rampart::refuge::creatures
