#include "plugins/refuge/rules/machines.hpp"

#include <algorithm>
#include <utility>

namespace rampart::refuge {
namespace {

/// A battery gives at most this much power.
constexpr double battery_power = 6;
constexpr double moisture_from_rain = 600;

bool are_linked(const Installed& one, const Installed& other) {
  const int x = one.position.x - other.position.x, y = one.position.y - other.position.y,
            z = one.position.z - other.position.z;
  return other.kind->is_electric() && x * x + y * y + z * z <= grid_reach * grid_reach;
}

double rated_power(const Installed& it) {
  return it.kind->power * factor_of(it.machine->quality);
}

bool is_out_of_order(const Installed& it) {
  return it.kind->is_electric() && (it.is_jammed || it.machine->seconds_stalled > 0);
}

/// Returns what a source could give in this second.
double supply_of(const Installed& it, const MachineConditions& now) {
  const Machine& machine = *it.machine;
  if (is_out_of_order(it)) return 0;
  switch (it.kind->role) {
    case Role::solar_panel:
      return machine.sees_sky && !now.hazard ? rated_power(it) * now.sunlight : 0;
    case Role::storm_rod:
      return machine.sees_sky && now.hazard == Hazard::energy_storm ? rated_power(it) : 0;
    case Role::battery:
      return std::min(machine.stored, battery_power);
    case Role::generator:
      return machine.stored > 0 ? rated_power(it) : 0;
    default:
      return 0;
  }
}

/// Returns whether it would work in this second, given the power.
bool has_work(const Installed& it, const MachineConditions& now) {
  const Machine& machine = *it.machine;
  if (is_out_of_order(it) || machine.output >= Machine::most_output) return false;
  const bool is_stormy = now.hazard == Hazard::energy_storm, is_foggy = now.hazard && !is_stormy;
  switch (it.kind->role) {
    case Role::crop:
      return machine.output == 0 && machine.stored > 0 && machine.sees_sky && now.sunlight > 0 &&
             !is_foggy && !it.is_blighted;
    case Role::dew_collector:
      return machine.sees_sky && (now.sunlight == 0 || is_stormy);
    case Role::fog_trap:
      return machine.sees_sky && is_foggy;
    case Role::storm_rod:
      return machine.sees_sky && is_stormy;
    case Role::purifier:
      return machine.stored >= 1;
    case Role::lamp:
      return now.sunlight < 0.5 || now.hazard;
    case Role::turret:
    case Role::trap:
      return true;
    default:
      return false;
  }
}

double demand_of(const Installed& it, const MachineConditions& now) {
  return !is_source(it.kind->role) && has_work(it, now) ? it.kind->power * now.draw : 0;
}

/// Returns the power that the sources have given, which is at least `demand` if they can.
double draw_power(std::span<const Installed> grid, const MachineConditions& now, double demand) {
  double given = 0;
  for (const Role role : {Role::solar_panel, Role::storm_rod, Role::battery, Role::generator}) {
    for (const Installed& it : grid) {
      if (it.kind->role != role) continue;
      double supply = supply_of(it, now);
      Machine& machine = *it.machine;
      if (role == Role::battery) {
        supply = std::clamp(demand - given, 0.0, supply);
        machine.stored -= supply;
      } else if (role == Role::generator && supply > 0) {
        if (given >= demand) continue;
        machine.stored = std::max(machine.stored - 1, 0.0);
      }
      machine.is_running = supply > 0;
      given += supply;
    }
  }
  return given;
}

void produce(const Installed& it) {
  Machine& machine = *it.machine;
  if (it.kind->product.empty()) return;
  if (it.kind->role == Role::crop) machine.stored = std::max(machine.stored - 1, 0.0);
  machine.progress += factor_of(machine.quality);
  if (machine.progress < it.kind->seconds) return;
  machine.progress = 0;
  ++machine.output;
  if (it.kind->role == Role::purifier) --machine.stored;
}

}  // namespace

std::vector<std::vector<Installed>> grids_of(std::vector<Installed> machines) {
  std::vector<std::vector<Installed>> grids;
  while (!machines.empty()) {
    std::vector<Installed> grid{machines.back()};
    machines.pop_back();
    for (std::size_t next = 0; next < grid.size() && grid.front().kind->is_electric(); ++next) {
      const auto linked = std::ranges::partition(
          machines, [&](const Installed& other) { return !are_linked(grid[next], other); });
      grid.insert(grid.end(), linked.begin(), linked.end());
      machines.erase(linked.begin(), linked.end());
    }
    std::ranges::stable_partition(grid, [](const Installed& it) { return it.kind->damage > 0; });
    grids.push_back(std::move(grid));
  }
  return grids;
}

void run_for_a_second(std::span<const Installed> grid, const MachineConditions& conditions) {
  double demand = 0, available = 0, outside = 0;
  for (const Installed& it : grid) {
    it.machine->is_running = false;
    demand += demand_of(it, conditions);
    outside += std::exchange(it.machine->outside_demand, 0);
    available += supply_of(it, conditions);
  }
  double left = std::max(draw_power(grid, conditions, demand + outside) - outside, 0.0);

  for (const Installed& it : grid) {
    Machine& machine = *it.machine;
    machine.grid_power = available;
    if (it.kind->role == Role::crop && machine.sees_sky &&
        conditions.hazard == Hazard::energy_storm) {
      machine.stored = std::max(machine.stored, moisture_from_rain);
    }
    const double wanted = demand_of(it, conditions);
    if (!has_work(it, conditions) || wanted > left + 1e-9) continue;
    left -= wanted;
    machine.is_running = true;
    produce(it);
  }

  for (const Installed& it : grid) {
    Machine& machine = *it.machine;
    if (it.kind->role == Role::battery && !is_out_of_order(it)) {
      const double charge = std::max(std::min(rated_power(it) - machine.stored, left), 0.0);
      machine.stored += charge;
      left -= charge;
    }
    machine.seconds_stalled = std::max(machine.seconds_stalled - 1, 0);
  }
}

}  // namespace rampart::refuge
