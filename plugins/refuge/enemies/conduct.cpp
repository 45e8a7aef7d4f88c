#include "plugins/refuge/enemies/conduct.hpp"

#include "plugins/gameplay/combat/sounds.hpp"

namespace rampart::refuge::creatures {
namespace {

using gameplay::Creature;
using gameplay::Progress;

/// These are shares of a creature's full speed.
constexpr double speed_by_day = 0.7, searching_speed = 0.7, strolling_speed = 0.4;
constexpr int detour_of_errand = 12, detour_of_hunt = 56, detour_of_smashing = 300,
              detour_of_raid = 4000;
/// Raiders go for the players who are this near to their target.
constexpr double raided_radius = 32;
/// Further from every player, a creature makes no show, and by day it stands still.
constexpr double watched_radius = 32;
constexpr double hover_height = 2.2, spitting_distance = 10;

Vec3 away_from(Vec3 place, const Enemy& enemy, double distance) {
  const Vec3 feet = enemy.mob.position();
  return feet + gameplay::normalized({feet.x - place.x, 0, feet.z - place.z}) * distance;
}

const Creature* nearest_prey(gameplay::Gameplay& gameplay, const Enemy& enemy, const auto& counts) {
  const Creature* nearest = nullptr;
  for (const Creature* each : gameplay.creatures().players()) {
    if (!is_prey(*each) || !counts(*each)) continue;
    if (nearest == nullptr ||
        enemy.distance_to(each->position()) < enemy.distance_to(nearest->position()))
      nearest = each;
  }
  return nearest;
}

}  // namespace

void withdraw(Enemy& enemy, Vec3 from) {
  calm_down(enemy);
  enemy.role = Role::roamer;
  enemy.mood = Mood::withdrawing;
  enemy.clue = away_from(from, enemy, 40);
  enemy.mood_ends_at = enemy.now() + Ticks{enemy.mob.gameplay().random().between(60, 160)};
}

Conduct::Conduct(gameplay::Gameplay& gameplay, Senses& senses, Attacks& attacks, Walls& walls,
                 Surroundings& surroundings, EnemyMemory& memory)
    : gameplay_(gameplay),
      world_(gameplay.world()),
      senses_(senses),
      attacks_(attacks),
      walls_(walls),
      surroundings_(surroundings),
      memory_(memory) {}

void Conduct::decide(Enemy& enemy) {
  if (enemy.has_turn(Senses::period)) take_stock(enemy);
  if (enemy.has_turn(client::glide_ticks)) enemy.looks.follow_body();

  if (enemy.role == Role::raider && memory_.raid) return raid(enemy, *memory_.raid);
  if (enemy.mood == Mood::withdrawing) {
    return enemy.now() < enemy.mood_ends_at ? enemy.mob.head_for(enemy.clue) : burrow(enemy);
  }
  if (enemy.mood != Mood::hunting) return run_errand(enemy);
  if (Creature* prey = enemy.mob.target()) hunt(enemy, *prey);
}

void Conduct::take_stock(Enemy& enemy) {
  const Vec3 feet = enemy.mob.position();
  enemy.to_nearest_player = to_nearest_player(gameplay_, feet);
  if (enemy.distance_to(enemy.last_headway) > 3) enemy.note_headway();
  if (enemy.role == Role::raider && memory_.raid) {
    choose_raid_target(enemy, *memory_.raid);
  } else {
    if (enemy.mood == Mood::searching && enemy.now() >= enemy.mood_ends_at) calm_down(enemy);
    senses_.look_round(enemy);
  }

  const bool is_roused =
      enemy.role == Role::raider || enemy.mood == Mood::hunting || enemy.mood == Mood::searching;
  if (enemy.knows(Trick::drain) && is_roused && enemy.has_turn(4 * Senses::period))
    attacks_.drain(enemy);
  if (enemy.knows(Trick::lurk)) {
    const Creature* prey = enemy.mob.target();
    enemy.is_in_light = is_lit(world_, feet);
    enemy.is_target_in_light = prey != nullptr && is_lit(world_, prey->position());
  }
  if (enemy.knows(Trick::cloak)) {
    enemy.looks.set_cloaked(enemy.mood == Mood::hunting && !enemy.is_in_light && !enemy.wind_up &&
                            enemy.to_nearest_player > 4);
  }
  if (enemy.to_nearest_player > watched_radius || !gameplay_.random().chance(12)) return;
  world_.show_particles({Particle::electric_spark, 4, {0.25F, 0.3F, 0.25F}, 0.1F},
                        enemy.mob.box().center());
  const bool speaks = gameplay_.random().chance(40);
  gameplay::play_at(world_, enemy.mob,
                    {speaks ? enemy.kind.voice : Sound::block_chain_step, 0.8F, 0.7F});
}

gameplay::WalkOptions Conduct::walk_of(const Enemy& enemy) const {
  if (enemy.role == Role::raider) return {1, detour_of_raid, walls_.way_through()};
  double speed = surroundings_.is_night() ? 1 : speed_by_day;
  if (enemy.mood != Mood::hunting) {
    speed *= enemy.mood == Mood::searching ? searching_speed : strolling_speed;
    return {enemy.pace(speed), detour_of_errand, walls_.way_round()};
  }
  if (enemy.knows(Trick::smash))
    return {enemy.pace(speed), detour_of_smashing, walls_.way_through()};
  return {enemy.pace(speed), detour_of_hunt, walls_.way_round()};
}

void Conduct::choose_raid_target(Enemy& enemy, Raid& raid) {
  const Creature* prey = nearest_prey(gameplay_, enemy, [&](const Creature& each) {
    return (each.position() - raid.target).length() <= raided_radius ||
           enemy.distance_to(each.position()) <= 6;
  });
  if (prey == nullptr) enemy.wind_up.reset();
  enemy.mob.set_target(prey);
  enemy.sees_target =
      prey != nullptr && enemy.distance_to(prey->position()) <= 20 && enemy.mob.can_see(*prey);
  // Flying in says nothing against the walls.
  if (enemy.mob.flies) return;
  const bool is_at_target =
      enemy.distance_to(raid.target) < 3 &&
      gameplay::is_clear(world_, enemy.mob.eye_position(), raid.target + Vec3{.y = 1.2});
  const bool is_at_prey = prey != nullptr && raid.has_met_walls && is_in_reach(enemy, *prey);
  if (is_at_target) enemy.note_headway();
  raid.has_got_in = raid.has_got_in || is_at_target || is_at_prey;
}

void Conduct::raid(Enemy& enemy, Raid& raid) {
  Creature* prey = enemy.mob.target();
  const Vec3 goal = raid.target + Vec3{.y = enemy.mob.flies ? hover_height : 0};
  const Progress progress =
      prey != nullptr ? close_in(enemy, *prey) : enemy.mob.walk_to(goal, walk_of(enemy));
  // The search through a large base takes long, and that is no fault of the raider's.
  if (progress == Progress::under_way && !enemy.mob.has_heading()) enemy.note_headway();
  if (progress == Progress::obstructed || progress == Progress::blocked) raid.has_met_walls = true;
  if (progress == Progress::obstructed) walls_.batter(enemy, enemy.mob.obstacle());
  if (progress == Progress::blocked && prey != nullptr) undermine(enemy, *prey);
}

// No path leads to one who stands on a pillar, so it gathers below and breaks what it can reach.
void Conduct::undermine(Enemy& enemy, const Creature& prey) {
  constexpr double reach = 3;
  const BlockPos footing = block_containing(prey.position() - Vec3{.y = 0.5});
  const Vec3 way = gameplay::center_of(footing) - enemy.mob.eye_position();
  if (Vec3{way.x, 0, way.z}.length() > 2) {
    enemy.mob.head_for(prey.position());
  } else if (way.y > -1 && way.y < reach) {
    walls_.batter(enemy, footing);
  }
}

void Conduct::hunt(Enemy& enemy, Creature& prey) {
  if (enemy.knows(Trick::lurk) && lurk(enemy, prey)) return;
  const Progress progress = close_in(enemy, prey);
  if (progress == Progress::obstructed) {
    walls_.batter(enemy, enemy.mob.obstacle());
    enemy.mood_ends_at = std::max(enemy.mood_ends_at, enemy.now() + seconds(2));
  }
  if (progress == Progress::blocked && enemy.now() - enemy.headway_at > seconds(20)) {
    calm_down(enemy);
    enemy.ignores_players_until = enemy.now() + seconds(10);
  }
}

Progress Conduct::close_in(Enemy& enemy, Creature& prey) {
  gameplay::Mob& mob = enemy.mob;
  mob.show_aggression();
  if (attacks_.fight(enemy, prey)) return Progress::arrived;
  const double distance = enemy.distance_to(prey.position());
  const bool is_near_enough = enemy.knows(Trick::spit)
                                  ? enemy.sees_target && distance <= spitting_distance
                                  : distance < 4 && is_in_reach(enemy, prey, -0.3);
  if (is_near_enough) {
    mob.look_at(prey.eye_position());
    return Progress::arrived;
  }
  if (!mob.flies) {
    const gameplay::WalkOptions walk = walk_of(enemy);
    const Progress progress = mob.follow(prey, walk);
    // Paths lag behind one who runs, and it must not stand and wait in front of them.
    if (progress == Progress::under_way && !mob.has_heading() && enemy.sees_target &&
        distance < 10 && std::abs(prey.position().y - mob.position().y) < 1.5) {
      mob.head_for(prey.position(), walk.speed);
    }
    return progress;
  }

  // It hangs back while it has a trick to come, and else dives to where a club can reach it.
  mob.look_at(prey.eye_position());
  const bool hangs_back =
      enemy.knows(Trick::beam) && enemy.sees_target && enemy.tricks_at - enemy.now() < seconds(2);
  if (hangs_back && distance < 7)
    return mob.walk_to(away_from(prey.position(), enemy, 3), walk_of(enemy));
  return mob.walk_to(prey.position() + Vec3{.y = distance > 4 ? hover_height : 1.2},
                     walk_of(enemy));
}

bool Conduct::lurk(Enemy& enemy, Creature& prey) {
  if (enemy.wind_up) return false;
  const double distance = enemy.distance_to(prey.position());
  if (enemy.is_in_light) {
    enemy.mob.head_for(away_from(prey.position(), enemy, 4));
    return true;
  }
  const bool is_watched =
      distance > 3 && enemy.sees_target && faces(prey, enemy.mob.position(), 0.6);
  if (!enemy.is_target_in_light && !is_watched) return false;
  enemy.mob.look_at(prey.eye_position());
  if (!enemy.is_target_in_light) attacks_.fight(enemy, prey);
  return true;
}

void Conduct::run_errand(Enemy& enemy) {
  const Ticks now = enemy.now();
  if (!enemy.errand) {
    if (now < enemy.rests_until) return;
    enemy.errand = next_errand(enemy);
    enemy.note_headway();
  }
  if (enemy.errand && now - enemy.headway_at < seconds(8)) {
    const Vec3 place = *enemy.errand + Vec3{.y = enemy.mob.flies ? hover_height : 0};
    if (enemy.mob.walk_to(place, walk_of(enemy)) == Progress::under_way) return;
  }
  enemy.errand.reset();
  const int longest = enemy.mood == Mood::searching                                           ? 40
                      : surroundings_.is_night() && enemy.to_nearest_player <= watched_radius ? 200
                                                                                              : 400;
  enemy.rests_until = now + Ticks{gameplay_.random().between(longest / 3, longest)};
}

std::optional<Vec3> Conduct::next_errand(const Enemy& enemy) {
  const bool is_night = surroundings_.is_night();
  Vec3 middle = enemy.mob.position();
  if (enemy.mood == Mood::searching) {
    middle = enemy.clue;
  } else if (enemy.role == Role::guard) {
    middle = enemy.post;
  } else if (!is_night && enemy.to_nearest_player > watched_radius) {
    return std::nullopt;
  } else if (is_night && !senses_.is_at_peace) {
    // At night they drift toward the living.
    const Creature* prey = nearest_prey(gameplay_, enemy, [](const Creature&) { return true; });
    if (prey != nullptr) middle = away_from(prey->position(), enemy, -3);
  }
  Random& random = gameplay_.random();
  const Vec3 tried =
      middle + gameplay::corner_of({random.between(-5, 5), 2, random.between(-5, 5)});
  const auto ground =
      gameplay::Terrain(world_, enemy.mob.walker).foothold_under(tried, enemy.mob.flies ? 10 : 4);
  if (!ground || ground->is_in_water || (enemy.knows(Trick::lurk) && is_lit(world_, ground->feet)))
    return std::nullopt;
  return ground->feet;
}

}  // namespace rampart::refuge::creatures
