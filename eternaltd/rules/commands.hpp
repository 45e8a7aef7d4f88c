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
  Seat by = first_seat;
};

/// Anyone may pay for an upgrade, and the tower stays its owner's.
struct UpgradeTower {
  Cell cell;
  Seat by = first_seat;
};

struct SellTower {
  Cell cell;
  Seat by = first_seat;
};

struct StartWave {};

struct ToggleCheat {};

/// Between waves, makes `wave` the next one to start.
struct SetWave {
  int wave = 1;
};

/// Returns to a seat, or opens the next one with the level's starting gold.
struct TakeSeat {
  Seat seat{};
};

/// The seat keeps its gold and its towers, but has no share of the bounties.
struct LeaveSeat {
  Seat seat{};
};

/// A gift from outside the rules, such as a tutorial's.
struct GrantGold {
  Gold amount;
  Seat to = first_seat;
};

/// Gives up the match's claim to a record.
struct Forfeit {};

using Command = std::variant<PlaceTower, UpgradeTower, SellTower, StartWave, ToggleCheat, SetWave,
                             TakeSeat, LeaveSeat, GrantGold, Forfeit>;

/// Whether it places, upgrades or sells a tower.
constexpr bool is_building(const Command& command) {
  return std::holds_alternative<PlaceTower>(command) ||
         std::holds_alternative<UpgradeTower>(command) ||
         std::holds_alternative<SellTower>(command);
}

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
  not_owner,
  no_such_seat,
};

/// What a command would do.
struct Verdict {
  /// Empty when the command goes through.
  std::optional<Refusal> refusal;
  /// What a placement or an upgrade costs, even if gold is short, or what a sale brings.
  Gold price;
};

}  // namespace etd
