#include "eternaltd/saves/save.hpp"

#include "eternaltd/saves/coherence.hpp"
#include "eternaltd/saves/words.hpp"

namespace etd::detail {

template <class Given, class Type>
concept Of = std::same_as<std::remove_const_t<Given>, Type>;

// The format. What `restore` works out is left out of it.

void fields(auto& archive, Of<Ticks> auto& it) {
  archive(it.count);
}

void fields(auto& archive, Of<Gold> auto& it) {
  archive(it.amount);
}

void fields(auto& archive, Of<Cell> auto& it) {
  archive(it.column, it.row);
}

void fields(auto& archive, Of<Heading> auto& it) {
  archive(it.x, it.z);
}

void fields(auto& archive, Of<Point> auto& it) {
  archive(it.x, it.y, it.z);
}

void fields(auto& archive, Of<Tally> auto& it) {
  archive(it.damage, it.kills);
}

void fields(auto& archive, Of<Purse> auto& it) {
  archive(it.gold, it.present);
}

void fields(auto& archive, Of<Member> auto& it) {
  archive(it.id.high, it.id.low, it.name);
}

void fields(auto& archive, Of<Tower> auto& it) {
  archive(it.kind, it.owner, it.cell, it.level, it.stored_cost, it.paid, it.placed_at, it.serial,
          it.target, it.warmth);
}

void fields(auto& archive, Of<Reload> auto& it) {
  archive(it.tower, it.waited);
}

void fields(auto& archive, Of<Squad> auto& it) {
  archive(it.count, it.leak_cost, it.max_health, it.armor, it.bounty, it.spawn_interval, it.stride,
          it.eye_height, it.element, it.resist, it.air);
}

void fields(auto& archive, Of<Enemy> auto& it) {
  archive(it.health, it.armor, it.goal, it.way_left, it.stride, it.squad, it.heading,
          it.slow_percent, it.slow_ticks_left, it.air, it.alive);
}

void fields(auto& archive, Of<Strike> auto& it) {
  archive(it.damage, it.explosion_radius, it.gold_percent, it.slow_percent, it.crusher_percent,
          it.critical_percent, it.napalm_percent, it.element, it.source);
}

void fields(auto& archive, Of<Arrow> auto& it) {
  archive(it.id, it.target, it.position, it.strike);
}

void fields(auto& archive, Of<Burn> auto& it) {
  archive(it.due, it.pulse_damage, it.gold_percent, it.enemy, it.source, it.slow_percent,
          it.pulses_left);
}

void fields(auto& archive, Of<Match> auto& it) {
  archive(it.now, it.phase, it.lives, it.wave, it.cleared_wave, it.has_won, it.cheating, it.ranked,
          it.random.state);
  archive(it.purses, it.next_coin, it.gold_fraction);
  archive(it.towers, it.tallies, it.sold, it.reloads, it.free_tower_ids, it.placements, it.rubble);
  archive(it.squads, it.enemies, it.unspawned, it.next_spawn, it.next_start);
  archive(it.arrows, it.free_arrow_ids, it.burns, it.spent_burns);
}

void fields(auto& archive, Of<Save> auto& it) {
  archive(it.level, it.members, it.foreseen, it.paused, it.match);
}

}  // namespace etd::detail

namespace etd {
namespace {

constexpr std::string_view heading = "EternalTD save ";

/// FNV-1a, 64 bits.
std::uint64_t checksum(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
  return hash;
}

/// Version 1 does not say who saw the last wave end. Only for a lone builder is that certain.
void infer_owed_wave(Save& save) {
  if (!is_coop(save.match)) save.members.front().owed_wave = save.match.cleared_wave;
}

}  // namespace

std::string encode(const Save& save) {
  detail::WordWriter front{std::string{heading}}, body;
  body(save);
  for (const Member& member : save.members) body(member.owed_wave);
  front(save_version, checksum(body.text));
  return front.text + body.text;
}

Save decode(std::string_view text) {
  if (!text.starts_with(heading)) throw UnreadableSave("it is not a save");
  detail::WordReader read{text.substr(heading.size())};
  int version = 0;
  read(version);
  if (version < 1 || version > save_version) {
    const std::string cause = "its format is version " + std::to_string(version) +
                              ", and this release reads 1 to " + std::to_string(save_version);
    if (version > save_version) throw NewerSave(cause);
    throw UnreadableSave(cause);
  }
  std::uint64_t sum = 0;
  read(sum);
  if (sum != checksum(read.rest())) throw UnreadableSave("its checksum is wrong");

  Save save;
  read(save);
  if (!detail::is_coherent(save)) throw UnreadableSave("its parts contradict each other");
  if (version == 1) {
    infer_owed_wave(save);
  } else {
    for (Member& member : save.members) read(member.owed_wave);
  }
  if (!detail::is_in_range(save.match)) throw UnreadableSave("a number is out of range");
  return save;
}

}  // namespace etd
