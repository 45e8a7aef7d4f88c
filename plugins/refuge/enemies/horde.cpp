#include "plugins/refuge/enemies/horde.hpp"

#include <algorithm>

namespace rampart::refuge::creatures {
namespace {

/// A search that is any larger waits for the next tick, so that no world holds up the others.
constexpr int cells_in_a_tick = 120;

void shape(gameplay::Mob& mob, const Form& form) {
  // A walker makes this many blocks a second, times the square of its attribute.
  constexpr double walking_factor = 43.2;
  mob.flies = form.knows(Trick::fly);
  mob.climbs = form.knows(Trick::climb);
  if (mob.climbs) mob.walker.highest_climb = mob.walker.deepest_drop = gameplay::Mob::highest_wall;
  mob.set_base_attribute(Attribute::scale, form.scale);
  mob.set_base_attribute(Attribute::max_health, form.health);
  mob.set_base_attribute(Attribute::armor, 0);
  mob.set_base_attribute(Attribute::knockback_resistance, form.knows(Trick::smash) ? 0.8 : 0);
  mob.set_base_attribute(Attribute::movement_speed, mob.flies
                                                        ? form.speed / Ticks::per_second
                                                        : std::sqrt(form.speed / walking_factor));
  mob.set_health(mob.max_health());
}

}  // namespace

Horde::Horde(gameplay::Gameplay& gameplay, const EnemyMemory& memory,
             std::function<void(Enemy&)> decide)
    : gameplay_(gameplay),
      mobs_(gameplay.enable<gameplay::Mobs>({.cells_in_a_tick = cells_in_a_tick})),
      memory_(memory),
      decide_(std::move(decide)) {}

Horde::~Horde() {
  for (Enemy* enemy : living()) enemy->mob.remove();
}

bool Horde::make_room(Role role) {
  std::erase_if(members_, [](const Member& member) { return member.enemy.expired(); });
  std::vector<Enemy*> all = living();
  if (std::ssize(all) < most) return true;
  std::erase_if(all, [](const Enemy* each) { return each->role != Role::roamer; });
  if (role == Role::roamer || all.empty()) return false;
  burrow(**std::ranges::max_element(all, {}, &Enemy::to_nearest_player));
  return true;
}

Enemy* Horde::add(const Kind& kind, int stage, Role role, Vec3 position) {
  if (!make_room(role)) return nullptr;
  const Form& form = kind.form(stage);
  const auto yaw = static_cast<float>(gameplay_.random().between(-180, 179));
  gameplay::Mob& mob = mobs_.spawn(form.type, {position, {yaw, 0}});
  shape(mob, form);
  mob.given_name = kind.form(stage).name;
  const auto enemy =
      std::make_shared<Enemy>(Enemy{.mob = mob,
                                    .kind = kind,
                                    .form = form,
                                    .stage = stage,
                                    .role = role,
                                    .plating = memory_.plating,
                                    .looks = {mob, form, memory_.plating},
                                    .post = position,
                                    .born_at = gameplay_.world().age(),
                                    .to_nearest_player = to_nearest_player(gameplay_, position)});
  enemy->note_headway();
  mob.set_goals({[this, enemy](gameplay::Mob&) {
    decide_(*enemy);
    return true;
  }});
  members_.push_back({mob.id(), enemy});
  return enemy.get();
}

Enemy* Horde::find(EntityId id) const {
  for (const Member& member : members_) {
    if (member.id == id && !member.enemy.expired()) return member.enemy.lock().get();
  }
  return nullptr;
}

std::vector<Enemy*> Horde::living() const {
  std::vector<Enemy*> found;
  found.reserve(members_.size());
  for (const Member& member : members_) {
    const std::shared_ptr<Enemy> enemy = member.enemy.lock();
    if (enemy && enemy->mob.is_active()) found.push_back(enemy.get());
  }
  return found;
}

std::vector<Enemy*> Horde::within(Vec3 position, double range) const {
  std::vector<Enemy*> found = living();
  std::erase_if(found, [&](const Enemy* each) { return !(each->distance_to(position) <= range); });
  return found;
}

void burrow(Enemy& enemy) {
  enemy.mob.gameplay().world().show_particles(
      {Particle::large_smoke, 12, {0.3F, 0.4F, 0.3F}, 0.02F}, enemy.mob.box().center());
  enemy.looks.shed();
  enemy.mob.remove();
}

double to_nearest_player(gameplay::Gameplay& gameplay, Vec3 position) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const gameplay::Creature* player : gameplay.creatures().players()) {
    if (player->is_active()) nearest = std::min(nearest, (player->position() - position).length());
  }
  return nearest;
}

}  // namespace rampart::refuge::creatures
