#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "eternaltd/rules/geometry.hpp"
#include "eternaltd/rules/towers.hpp"

namespace etd {

struct PlaceTower {
  TowerKind kind{};
  Cell cell;
};

struct UpgradeTower {
  Cell cell;
};

struct SellTower {
  Cell cell;
};

struct StartWave {};

struct ToggleCheat {};

/// Between waves, makes `wave` the next one to start.
struct SetWave {
  int wave = 1;
};

using Command = std::variant<PlaceTower, UpgradeTower, SellTower, StartWave, ToggleCheat, SetWave>;

enum class Refusal : std::uint8_t {
  match_over,
  /// Scenery, or outside the field.
  not_buildable,
  on_start,
  on_end,
  on_tower,
  on_rubble,
  on_enemy,
  cuts_off_start,
  cuts_off_enemy,
  not_enough_gold,
  no_tower,
  not_upgradable,
  wave_in_progress,
  no_such_wave,
};

/// What a command would do.
struct Verdict {
  /// Empty when the command goes through.
  std::optional<Refusal> refusal;
  /// What a placement or an upgrade costs, even if gold is short, or what a sale brings.
  Gold price;
};

}  // namespace etd
