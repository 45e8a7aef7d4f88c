#include "plugins/refuge/play/base/defences.hpp"

#include "plugins/gameplay/mobs/mob.hpp"
#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {
namespace {

constexpr Ticks defence_period{4};
constexpr double shot_noise = 24;

Vec3 muzzle_of(BlockPos turret) {
  return gameplay::center_of(turret) + Vec3{.y = 0.8};
}

float damage_of(const Installed& it, double factor = 1) {
  return static_cast<float>(it.kind->damage * factor_of(it.machine->quality) * factor);
}

}  // namespace

Defences::Defences(World& world, const WorldState& state, const Structures& structures,
                   Enemies& enemies)
    : world_(world),
      state_(state),
      structures_(structures),
      enemies_(enemies),
      task_(world.every(defence_period, [this] { act(); })) {}

void Defences::act() {
  if (std::exchange(revision_, structures_.revision()) != structures_.revision()) mount_guns();
  if (state_.ending()) return;
  // Each turret shoots once a second, and they take turns.
  const std::int64_t turns = second / defence_period;
  std::int64_t turn = world_.age() / defence_period;
  const bool are_traps_due = turn % 2 == 0;
  // A creature's death may break blocks, which changes the list.
  for (std::size_t index = 0; index < structures_.machines().size(); ++index) {
    const Installed each = structures_.machines()[index];
    if (!each.machine->is_running) continue;
    if (each.kind->role == Role::trap && are_traps_due) spring(each);
    if (each.kind->role == Role::turret && turn++ % turns == 0) shoot(each);
  }
}

void Defences::mount_guns() {
  std::erase_if(guns_, [this](const auto& gun) { return !state_.machines.contains(gun.first); });
  for (const Installed& each : structures_.machines()) {
    if (each.kind->role != Role::turret || guns_.contains(each.position)) continue;
    Entity gun = world_.spawn({EntityType::item_display, {muzzle_of(each.position)}});
    gun.set(meta::displayed_item, ItemStack{Item::crossbow});
    // The item's picture stands upright and points at a corner. This lays it flat, facing ahead.
    gun.set(meta::left_rotation, Quaternion{0.653F, -0.271F, 0.271F, 0.653F});
    gun.set(meta::scale, Vec3f{1.3F, 1.3F, 3});
    gun.set(meta::teleport_duration, 3);
    guns_[each.position] = std::move(gun);
  }
}

void Defences::shoot(const Installed& turret) {
  const Vec3 muzzle = muzzle_of(turret.position);
  gameplay::Mob* target = enemies_.nearest(muzzle, turret.kind->range, /*needs_sight=*/true);
  if (target == nullptr) return;
  const Vec3 aim = target->box().center();
  guns_.at(turret.position).move_to({muzzle, rotation_along(aim - muzzle)});
  for (const int ticks : {3, 4, 5}) {
    world_.show_particles({.particle = Particle::trail, .option = Trail{aim, 0xFFC040, ticks}},
                          muzzle);
  }
  world_.play_sound({Sound::item_crossbow_shoot, 1.5F, 1.4F, SoundCategory::block}, muzzle);
  enemies_.hear(muzzle, shot_noise);
  enemies_.strike(*target, Harm::turret,
                  damage_of(turret, state_.anyone_has(Skill::gunsmith) ? 1.75 : 1), muzzle);
}

void Defences::spring(const Installed& trap) {
  const Vec3 center = gameplay::center_of(trap.position);
  const float damage = damage_of(trap);
  for (gameplay::Mob* victim : enemies_.within(center, trap.kind->range)) {
    const bool is_electric = trap.kind->is_electric();
    world_.show_particles(
        {is_electric ? Particle::electric_spark : Particle::crit, 10, {0.3F, 0.4F, 0.3F}},
        victim->box().center());
    victim->add_effect({.effect = Effect::slowness, .duration = 30, .level = is_electric ? 4 : 2});
    enemies_.strike(*victim, Harm::trap, damage, center);
  }
}

}  // namespace rampart::refuge
