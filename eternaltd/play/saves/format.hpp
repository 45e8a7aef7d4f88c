#pragma once

#include "eternaltd/play/saves/words.hpp"

// These functions list the fields that are stored. What `restore` works out is left out.
namespace etd::detail {

template <class Given, class... Types>
concept Of = (std::same_as<std::remove_const_t<Given>, Types> || ...);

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

void fields(auto& archive, Of<Traits> auto& it) {
  archive(it.bits);
}

void fields(auto& archive, Of<Tally> auto& it) {
  archive(it.damage, it.kills);
}

void fields(auto& archive, Of<Purse> auto& it) {
  archive(it.gold, it.present);
  if (archive.version >= 3) archive(it.left_at, it.missed);
  if (archive.version >= 4) archive(it.waves_defended);
}

void fields(auto& archive, Of<Member> auto& it) {
  archive(it.id.high, it.id.low, it.name);
  if (archive.version >= 3) archive(it.copy, it.copied_at, it.may_score);
  if (archive.version >= 4) archive(it.is_removed);
}

void fields(auto& archive, Of<Tower> auto& it) {
  archive(it.kind, it.owner, it.cell, it.level, it.stored_cost, it.paid, it.placed_at, it.serial,
          it.target, it.warmth);
  if (archive.version >= 3) archive(it.paid_for_upgrades);
  if (archive.version >= 4) archive(it.targeting);
}

void fields(auto& archive, Of<Reload> auto& it) {
  archive(it.tower, it.waited);
}

void fields(auto& archive, Of<Squad> auto& it) {
  archive(it.count, it.leak_cost, it.max_health, it.armor, it.bounty, it.spawn_interval, it.stride,
          it.eye_height, it.element, it.resist, it.air);
  if (archive.version < 4) return;
  archive(it.traits, it.phases, it.waiting, it.wave, it.entry, it.origin);
}

void fields(auto& archive, Of<Enemy> auto& it) {
  archive(it.health, it.armor, it.goal, it.way_left, it.stride, it.squad, it.heading,
          it.slow_percent, it.slow_ticks_left, it.air, it.alive);
  if (archive.version < 4) return;
  archive(it.traits, it.phase, it.burning_ticks_left, it.shield, it.dazed_ticks_left,
          it.sprint_ticks_left, it.summons_waited, it.summons_left);
}

void fields(auto& archive, Of<Strike> auto& it) {
  archive(it.damage, it.explosion_radius, it.gold_percent, it.slow_percent, it.crusher_percent,
          it.critical_percent, it.napalm_percent, it.element, it.source);
  // A strike that lasts is an arrow's, so `is_beam` is left out.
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
  if (archive.version >= 3) {
    archive(it.play_time, it.speed, it.progress, it.wave_started_at, it.placements_at_wave_end);
  }
  if (archive.version < 4) return;
  archive(it.difficulty, it.fought, it.overcharged_until, it.kinds_built);
  for (auto& time : it.ready_at) archive(time);
}

void fields(auto& archive, Of<History> auto& it) {
  archive(it.fingerprint, it.seed, it.pages, it.digest, it.open_page);
}

void fields(auto& archive, Of<Replay> auto& it) {
  archive(it.history, it.difficulty, it.members, it.score, it.ends_at, it.progress);
}

void fields(auto& archive, Of<Save> auto& it) {
  archive(it.level, it.members, it.foreseen, it.paused, it.match);
  if (archive.version >= 3) archive(it.is_rewound);
  if (archive.version >= 4) archive(it.edition, it.predates_teams, it.history);
  if (archive.version < 2) return;
  for (auto& member : it.members) archive(member.owed_score);
}

void fields(auto& archive, Of<PlaceTower> auto& it) {
  archive(it.kind, it.cell, it.by);
}

void fields(auto& archive, Of<UpgradeTower, SellTower> auto& it) {
  archive(it.cell, it.by);
}

void fields(auto& /*archive*/, Of<StartWave, CallWave, ToggleCheat, Forfeit> auto& /*it*/) {}

void fields(auto& archive, Of<SetWave> auto& it) {
  archive(it.wave);
}

void fields(auto& archive, Of<TakeSeat, LeaveSeat> auto& it) {
  archive(it.seat);
}

void fields(auto& archive, Of<GrantGold> auto& it) {
  archive(it.amount, it.to);
}

void fields(auto& archive, Of<SetSpeed> auto& it) {
  archive(it.speed);
}

void fields(auto& archive, Of<SetTargeting> auto& it) {
  archive(it.cell, it.targeting, it.by);
}

void fields(auto& archive, Of<UseAbility> auto& it) {
  archive(it.ability, it.cell, it.by);
}

void fields(auto& archive, Of<HandOver> auto& it) {
  archive(it.from, it.to);
}

void fields(auto& archive, Of<Move> auto& it) {
  archive(it.at, it.command);
}

void fields(auto& archive, Of<SaveSummary> auto& it) {
  archive(it.level, it.members, it.wave, it.lives, it.progress, it.has_ended, it.ranked,
          it.saved_at);
  if (archive.version >= 4) archive(it.difficulty);
}

}  // namespace etd::detail
