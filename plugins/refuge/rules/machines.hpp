#pragma once

#include <span>

#include "plugins/refuge/rules/calendar.hpp"
#include "plugins/refuge/rules/goods.hpp"
#include "protocol/types/geometry.hpp"

namespace rampart::refuge {

/// Whatever players have placed, other than a wall.
struct Machine {
  /// It stops when it holds so many products.
  static constexpr int most_output = 8;

  std::string item;
  Quality quality = Quality::crude;
  /// This is a generator's seconds of fuel, a battery's charge, a crop's seconds of moisture or a
  /// purifier's bottles of foul water.
  double stored = 0;
  /// These are the seconds of work on the next product.
  double progress = 0;
  int output = 0;
  bool sees_sky = true;

  // These follow from the last second, and are not saved.
  bool is_running = false;
  /// This is what its grid could supply.
  double grid_power = 0;
  /// In the next second its grid gives this much to something else, before any machine.
  double outside_demand = 0;
  int seconds_stalled = 0;
  /// This is the level that its block shows.
  std::optional<int> shown;

  bool operator==(const Machine&) const = default;
};

/// A machine with what the rules must know about it.
struct Installed {
  BlockPos position;
  Machine* machine;
  const ItemKind::Placed* kind;
  bool is_jammed = false, is_blighted = false;
};

struct MachineConditions {
  double sunlight = 0;
  std::optional<Hazard> hazard;
  /// This multiplies what machines draw.
  double draw = 1;
};

/// Electric machines that are at most this far apart share their power.
inline constexpr int grid_reach = 12;

/// Sorts machines into grids. One that is not electric is a grid by itself.
std::vector<std::vector<Installed>> grids_of(std::vector<Installed> machines);

/// The sun supplies first, then batteries, then as many generators as it takes. What is left over
/// charges the batteries, and in a shortage defences come first.
void run_for_a_second(std::span<const Installed> grid, const MachineConditions& conditions);

}  // namespace rampart::refuge
