#pragma once

#include "eternaltd/rules/rules.hpp"

namespace rampart::fuzz {

/// Starts a wave if it can, and then builds, upgrades and sells on the first cells while it runs.
inline void play_on(etd::Match& match, int ticks) {
  using namespace etd;
  Events events;
  perform(match, StartWave{}, events);
  for (int tick = 0; tick < ticks; ++tick) {
    const int turn = tick / 4;
    const Cell cell{turn % 5, turn / 5 % 3};
    const Command commands[] = {PlaceTower{TowerKind::basic, cell}, UpgradeTower{cell},
                                SellTower{{cell.column, 2 - cell.row}}};
    step(match, {commands, tick % 4 == 3 ? std::size(commands) : 0}, events);
    events.clear();
  }
}

}  // namespace rampart::fuzz
