#include "tests/bench/load/lane_watch.hpp"

#include <algorithm>

#include "protocol/versions/tables.hpp"

namespace bench {
namespace {

using rampart::EntityType;
using rampart::Particle;
using rampart::Vec3;

bool is_tower(EntityType type) {
  using enum EntityType;
  constexpr std::array bodies{skeleton,   sheep,        phantom,  guardian, creeper,
                              polar_bear, piglin_brute, enderman, villager, blaze};
  return std::ranges::count(bodies, type) > 0;
}

}  // namespace

void LaneWatch::see(Packet packet, protocol::Reader& in, Clock::time_point arrival) {
  ++tally_.packets[follow(packet, in, arrival)];
}

LaneWatch::Kind LaneWatch::follow(Packet packet, protocol::Reader& in, Clock::time_point arrival) {
  if (is_move(packet)) return follow_move(in.unsigned_var_int(), arrival);
  switch (packet) {
    case Packet::move_entity_rot:
    case Packet::rotate_head:
      return turn;
    case Packet::add_entity:
      follow_spawn(in);
      return spawn;
    case Packet::remove_entities:
      for (auto left = in.unsigned_var_int(); left > 0; --left) {
        const auto enemy = find_enemy(in.unsigned_var_int());
        if (enemy != enemies_.end()) enemies_.erase(enemy);
      }
      return removal;
    case Packet::set_entity_data:
      return find_enemy(in.unsigned_var_int()) == enemies_.end() ? other_data : enemy_name;
    case Packet::hurt_animation:
      return hurt;
    case Packet::level_particles:
      return follow_particle(in);
    case Packet::sound:
      return sound;
    default:
      return other;
  }
}

std::vector<LaneWatch::Enemy>::iterator LaneWatch::find_enemy(std::uint32_t id) {
  return std::ranges::find(enemies_, id, &Enemy::id);
}

LaneWatch::Kind LaneWatch::follow_move(std::uint32_t id, Clock::time_point arrival) {
  const auto enemy = find_enemy(id);
  if (enemy == enemies_.end()) return other_move;
  // An enemy that moves a second time opens the next round.
  if (enemy->last_round == round_) {
    ++round_;
    last_round_size_ = std::exchange(round_size_, 0);
    tally_.smallest_round = std::min(tally_.smallest_round, last_round_size_);
    pulse_.beat(arrival);
  }
  enemy->last_round = round_;
  ++round_size_;
  return enemy_move;
}

void LaneWatch::follow_spawn(protocol::Reader& in) {
  const std::uint32_t id = in.unsigned_var_int();
  in.skip(sizeof(rampart::Uuid));
  const auto type = name_in<EntityType>(version().tables.entity_types, in.unsigned_var_int());
  Vec3 position;
  in(position);
  // Its first move belongs to the next round, and may open it.
  if (type == EntityType::zombie) enemies_.push_back({id, round_});
  if (type == EntityType::item_display) count_shot(position);
  if (type == EntityType::armor_stand) ++label_lines_;
  if (is_tower(type)) ++towers_;
}

LaneWatch::Kind LaneWatch::follow_particle(protocol::Reader& in) {
  Vec3 position;
  in(/*long distance*/ false, /*always show*/ false, position);
  in(/*spread*/ rampart::Vec3f{}, /*speed*/ 0.0F, /*count*/ std::int32_t{});
  const auto particle = name_in<Particle>(version().tables.particles, in.unsigned_var_int());
  if (particle != Particle::dust)
    return particle == Particle::explosion ? explosion : other_particle;
  // A beam's pieces are evenly spaced, and the first is half a space from the middle of the tower.
  const Vec3 before = std::exchange(last_dust_, position);
  const Vec3 origin = before - (position - before) * 0.5;
  if (lane::is_mid_cell(origin)) count_shot(origin);
  return beam;
}

void LaneWatch::count_shot(Vec3 origin) {
  if (const auto tower = lane::basic_tower_under(origin)) ++tally_.shots.at(*tower);
}

void LaneWatch::restart(Clock::time_point now) {
  tally_ = {};
  pulse_.restart(now);
}

double LaneWatch::least_firing_share() const {
  double least = 1;
  for (int tower = 0; tower < lane::basic_towers; ++tower) {
    const int intervals = pulse_.ticks() / lane::shown_interval(tower);
    if (intervals > 0) least = std::min(least, 1.0 * tally_.shots.at(tower) / intervals);
  }
  return least;
}

void LaneWatch::add_to(Report& report) const {
  constexpr std::array<std::string_view, kind_count> names{
      "enemy moves",     "other moves", "turns",        "spawns", "removals",
      "enemy names",     "other data",  "hurt flashes", "beams",  "explosions",
      "other particles", "sounds",      "other"};
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    report.packets[names.at(kind)] += tally_.packets.at(kind);
  }
  pulse_.add_to(report);
  report.demand("towers", towers_, lane::towers);
  report.demand("label lines", label_lines_, lane::least_label_lines);
  report.demand("moving enemies", pulse_.ticks() > 0 ? tally_.smallest_round : 0,
                lane::least_enemies);
  report.demand("firing share", least_firing_share(), lane::least_firing_share);
  for (const Kind kind : {beam, explosion, hurt, enemy_name, sound}) {
    report.demand(names.at(kind), tally_.packets.at(kind), 1);
  }
}

}  // namespace bench
