#include "eternaltd/sim/play.hpp"

#include <utility>

namespace etd::sim {

Command Move::command() const {
  if (action == Action::place) return PlaceTower{tower, cell};
  if (action == Action::upgrade) return UpgradeTower{cell};
  return SellTower{cell};
}

std::vector<TowerKind> all_supports() {
  std::vector<TowerKind> kinds;
  for (const TowerFacts& facts : tower_table) {
    if (is_support(facts.kind)) kinds.push_back(facts.kind);
  }
  return kinds;
}

bool is_vacant(const Match& match, Cell cell) {
  const auto id = tower_at(match, cell);
  if (id) return tower_of(match, *id).kind == TowerKind::barricade;
  return match.tiles.value_or(cell, Tile::scenery) == Tile::floor;
}

Wave with_health_factor(Wave wave, double factor) {
  for (WaveEntry& entry : wave) entry.health_multiplier *= factor;
  return wave;
}

SimulatedPlayer::SimulatedPlayer(std::shared_ptr<const Level> level, std::uint64_t seed,
                                 Difficulty difficulty)
    : match_(new_match(std::move(level), seed, difficulty)), pace_{~seed} {}

bool SimulatedPlayer::make(const Move& move) {
  const Verdict verdict = perform(match_, move.command(), events_);
  if (verdict.refusal) return false;
  report_.moves.push_back(move);
  if (move.action == Move::Action::sell) {
    report_.earned = report_.earned + verdict.price;
  } else {
    report_.spent = report_.spent + verdict.price;
  }
  if (match_.phase != Phase::fighting) {
    for (std::uint64_t pause = 5 + pace_.next() % 40; pause > 0; --pause) tick();
  }
  return true;
}

void SimulatedPlayer::give(const Command& command) {
  perform(match_, command, events_);
}

void SimulatedPlayer::start_wave() {
  give(StartWave{});
}

void SimulatedPlayer::tick() {
  if (match_.phase == Phase::fighting) ++report_.duration.count;
  step(match_, {}, events_);
  for (const Event& one : events_) {
    if (std::holds_alternative<event::EnemyLeaked>(one)) ++report_.leaks;
    if (const auto* kill = std::get_if<event::EnemyKilled>(&one)) {
      ++report_.kills;
      report_.earned = report_.earned + kill->bounty;
    }
  }
  events_.clear();
}

WaveReport SimulatedPlayer::take_report() {
  report_.wave = match_.wave;
  report_.gold = gold_of(match_);
  report_.lives = match_.lives;
  report_.towers = tower_count(match_);
  return std::exchange(report_, {});
}

Report play(std::shared_ptr<const Level> level, Strategy& strategy, std::uint64_t seed,
            int last_wave, Difficulty difficulty) {
  SimulatedPlayer player(std::move(level), seed, difficulty);
  std::vector<WaveReport> waves;
  while (!is_over(player.match()) && player.match().wave < last_wave) {
    strategy.build(player);
    player.start_wave();
    while (player.match().phase == Phase::fighting) {
      strategy.react(player);
      player.tick();
    }
    waves.push_back(player.take_report());
  }
  return {std::move(waves), player.match()};
}

}  // namespace etd::sim
