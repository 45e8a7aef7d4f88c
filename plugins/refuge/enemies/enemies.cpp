#include "plugins/refuge/enemies/enemies.hpp"

#include <algorithm>
#include <stdexcept>

#include "plugins/api/buttons.hpp"
#include "plugins/api/events.hpp"
#include "plugins/gameplay/combat/health.hpp"
#include "plugins/gameplay/combat/sounds.hpp"
#include "plugins/refuge/enemies/book.hpp"
#include "plugins/refuge/enemies/learning.hpp"

namespace rampart::refuge {

using namespace creatures;

namespace {

/// A creature is entered in the book once a player has seen it from this near.
constexpr double meeting_distance = 16;

bool has_line(World& world, Vec3 device, Vec3 aim) {
  // A ray that comes the other way may end in the device's own block.
  const auto wall = gameplay::cast_ray(world, aim, device);
  return !wall || wall->fraction > 0.999 || wall->block == block_containing(device);
}

}  // namespace

Enemies::Enemies(gameplay::Gameplay& gameplay, const Bestiary& bestiary, const Land& land,
                 Surroundings& surroundings, EnemyMemory& memory, const Messages& words)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      bestiary_(bestiary),
      surroundings_(surroundings),
      memory_(memory),
      words_(words),
      population_(gameplay, bestiary, land, surroundings, horde_) {
  gameplay.require<gameplay::Health>();
  handles_ += world_.every(seconds(1), [this] { pass_second(); });
  handles_ += world_.on(gameplay::carrying_out, [this](EntityDamage& damage) { weigh(damage); });
  handles_ += world_.on([this](gameplay::Death& death) {
    if (Enemy* enemy = horde_.find(death.victim.id())) bury(*enemy, death);
  });
}

void Enemies::pass_second() {
  if (temper_ == Temper::gone) return;
  pass_days(memory_, surroundings_.day());
  announce_stage();
  population_.thin_out();
  population_.fill_up();
  raids_.advance();
  meet_those_in_view();
}

void Enemies::announce_stage() {
  if (stage() <= memory_.stage || temper_ != Temper::hostile) return;
  memory_.stage = stage();
  const std::string key = "creatures.evolved." + std::to_string(memory_.stage);
  world_.broadcast(words_(key));
  for (Player* player : world_.players()) {
    player->play_sound({Sound::entity_warden_emerge, 1, 0.8F, SoundCategory::hostile});
  }
}

KindRecord* Enemies::meet(const Enemy& enemy) {
  if (memory_.records.size() >= EnemyMemory::most_records &&
      !memory_.records.contains(enemy.kind.id))
    return nullptr;
  KindRecord& record = memory_.records[enemy.kind.id];
  if (!std::exchange(record.met.at(static_cast<std::size_t>(enemy.stage - 1)), true)) {
    world_.broadcast(
        words_("creatures.met", {{"name", enemy.mob.name()}, {"trick", enemy.form.trick}}));
  }
  return &record;
}

void Enemies::meet_those_in_view() {
  for (const Enemy* enemy : horde_.living()) {
    if (enemy->to_nearest_player > meeting_distance) continue;
    const auto record = memory_.records.find(enemy->kind.id);
    if (record != memory_.records.end() &&
        record->second.met.at(static_cast<std::size_t>(enemy->stage - 1)))
      continue;
    if (enemy->mob.effect_level(Effect::invisibility) == 0 &&
        population_.is_in_sight(enemy->mob.position()))
      meet(*enemy);
  }
}

void Enemies::weigh(EntityDamage& damage) {
  Enemy* enemy = damage.player == nullptr ? horde_.find(damage.victim) : nullptr;
  if (enemy == nullptr) return;
  // A chunk that is not loaded reads as solid, and a guard may wait in one.
  damage.cancelled = damage.type == DamageType::in_wall;

  std::optional<Harm> harm = striking_;
  if (!harm && damage.type == DamageType::arrow) harm = Harm::arrow;
  if (!harm && damage.type == DamageType::player_attack && damage.attacking_player != nullptr) {
    harm = surroundings_.blow_of(*damage.attacking_player);
  }
  if (!harm) return;
  enemy->last_harm = harm;
  if (harm == enemy->kind.weakness) damage.amount *= static_cast<float>(bestiary_.weakness);
  if (harm != enemy->plating) return;
  damage.amount *= static_cast<float>(1 - bestiary_.plating);
  gameplay::play_at(world_, enemy->mob, {Sound::block_anvil_land, 0.4F, 1.9F});
  world_.show_particles(
      {Particle::block, 8, {0.2F, 0.2F, 0.2F}, 0, BlockState{plating_block(*harm)}},
      enemy->mob.box().center());
}

void Enemies::bury(Enemy& enemy, gameplay::Death& death) {
  enemy.looks.shed();
  world_.show_particles({Particle::electric_spark, 20, {0.3F, 0.4F, 0.3F}, 0.4F},
                        enemy.mob.box().center());
  if (temper_ == Temper::gone) return;

  death.drops = surroundings_.roll_loot(enemy.kind.loot, death.killer);
  if (const auto harm = enemy.last_harm) learn_from(enemy, *harm);
  if (enemy.role == Role::raider) raids_.lose_raider();
  if (temper_ != Temper::hostile) return;
  if (enemy.knows(Trick::burst)) hazards_.overload(enemy);
  // The young are of the first stage, which must not breed in its turn.
  if (!enemy.knows(Trick::brood) || enemy.stage == 1) return;
  for (int young = 0; young < 2; ++young) {
    Enemy* born = horde_.add(enemy.kind, 1, Role::roamer, enemy.mob.position());
    if (born != nullptr && death.killer != nullptr)
      senses_.hunt(*born, gameplay_.creature(*death.killer));
  }
}

void Enemies::learn_from(const Enemy& enemy, Harm harm) {
  if (KindRecord* record = meet(enemy)) {
    int& kills = record->kills.at(static_cast<std::size_t>(enemy.stage - 1));
    kills = std::min(kills + 1, EnemyMemory::most_kills);
  }
  if (temper_ != Temper::hostile) return;
  if (learn_harm(memory_, harm, surroundings_.day())) {
    world_.broadcast(memory_.plating ? words_("creatures.learnt.plating",
                                              {{"harm", name_of(*memory_.plating, words_)}})
                                     : words_("creatures.learnt.no_plating"));
  }
  const bool is_device = harm == Harm::trap || harm == Harm::turret;
  if (is_device && learn_place(memory_, block_containing(enemy.mob.position()))) {
    world_.broadcast(words_("creatures.learnt.place"));
  }
}

void Enemies::strike(gameplay::Mob& mob, Harm harm, float amount, Vec3 from) {
  // The moment of safety after a hit would let two turrets do no more than one.
  gameplay::Condition& condition = mob.condition;
  const Ticks recovers_at = std::exchange(condition.recovers_at, {});
  const float last_amount = condition.last_amount;
  striking_ = harm;
  gameplay_.hurt(mob, {.type = DamageType::generic, .amount = amount});
  striking_.reset();
  condition.recovers_at = recovers_at;
  condition.last_amount = last_amount;

  Enemy* enemy = horde_.find(mob.id());
  if (enemy != nullptr && mob.is_active() && enemy->mood == Mood::calm)
    senses_.search(*enemy, from);
}

std::vector<gameplay::Mob*> Enemies::within(Vec3 position, double range) const {
  constexpr double largest_body = 5;
  std::vector<gameplay::Mob*> found;
  for (Enemy* enemy : horde_.within(position, range + largest_body)) {
    if (enemy->mob.box().distance_to(position) <= range) found.push_back(&enemy->mob);
  }
  return found;
}

gameplay::Mob* Enemies::nearest(Vec3 position, double range, bool needs_sight) const {
  std::vector<gameplay::Mob*> near = within(position, range);
  std::ranges::stable_sort(
      near, {}, [&](const gameplay::Mob* mob) { return mob->box().distance_to(position); });
  const auto found = std::ranges::find_if(near, [&](const gameplay::Mob* mob) {
    return !needs_sight || has_line(world_, position, mob->eye_position());
  });
  return found != near.end() ? *found : nullptr;
}

std::vector<gameplay::CreatureRef> Enemies::summon(std::string_view kind, Vec3 near, int count) {
  const Kind* found = bestiary_.find(kind);
  if (found == nullptr)
    throw std::invalid_argument("no kind of creature is called '" + std::string{kind} + "'");
  if (temper_ == Temper::gone) return {};
  return population_.summon(*found, near, count);
}

void Enemies::start_raid(Vec3 target, double size) {
  if (temper_ == Temper::hostile) raids_.start(target, size);
}

void Enemies::set_temper(Temper temper) {
  temper_ = temper;
  senses_.is_at_peace = temper != Temper::hostile;
  if (temper == Temper::hostile) return;
  hazards_.clear();
  for (Enemy* enemy : horde_.living()) {
    calm_down(*enemy);
    if (enemy->role == Role::raider) enemy->role = Role::roamer;
    if (temper == Temper::gone)
      gameplay_.hurt(enemy->mob, {DamageType::generic_kill, gameplay::lethal_damage});
  }
  raids_.cancel();
}

void Enemies::show_bestiary(Player& player) {
  show_menu(player, book_of(bestiary_, memory_, words_));
}

}  // namespace rampart::refuge
