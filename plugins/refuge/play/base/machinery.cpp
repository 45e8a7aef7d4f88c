#include "plugins/refuge/play/base/machinery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/shelter.hpp"

namespace rampart::refuge {
namespace {

constexpr int fullest = 8;
constexpr double generator_noise = 28;

/// Returns how full or how busy a machine looks, from 0 to `fullest`.
int level_of(const Installed& it) {
  const Machine& machine = *it.machine;
  switch (it.kind->role) {
    case Role::crop:
      return machine.output > 0
                 ? fullest
                 : static_cast<int>(machine.progress / it.kind->seconds * (fullest - 1));
    case Role::battery:
      return static_cast<int>(
          std::ceil(machine.stored / (it.kind->power * factor_of(machine.quality)) * fullest));
    case Role::fog_trap:
    case Role::purifier:
    case Role::storm_rod:
      return machine.output > 0 ? fullest : 0;
    case Role::generator:
    case Role::lamp:
      return machine.is_running ? fullest : 0;
    default:
      return 0;
  }
}

/// Sets whichever property the block has for showing a level.
BlockState at_level(BlockState block, int level) {
  for (const char* property : {"lit", "has_bottle_0", "powered"}) {
    if (!block.get(property).empty()) return block.with(property, level > 0 ? "true" : "false");
  }
  for (const char* property : {"age", "charges", "level"}) {
    if (block.get(property).empty()) continue;
    int highest = fullest;
    while (
        !BlockState::parse(fmt::format("{}[{}={}]", name_of(block.block()), property, highest))) {
      --highest;
    }
    return block.with(property, std::to_string(highest * std::min(level, fullest) / fullest));
  }
  return block;
}

bool has_water_near(const BlockReader& blocks, BlockPos crop) {
  constexpr int reach = 4;
  for (int x = -reach; x <= reach; ++x) {
    for (int z = -reach; z <= reach; ++z) {
      for (const int y : {-1, -2}) {
        if (blocks.at(crop + BlockPos{x, y, z}).holds_fluid()) return true;
      }
    }
  }
  return false;
}

}  // namespace

Machinery::Machinery(World& world, const Land& land, const WorldState& state,
                     const Structures& structures, Enemies& enemies)
    : world_(world),
      land_(land),
      state_(state),
      structures_(structures),
      enemies_(enemies),
      task_(world.every(second, [this] { run(); })) {}

void Machinery::run() {
  if (std::exchange(revision_, structures_.revision()) != structures_.revision()) {
    const std::span<const Installed> all = structures_.machines();
    grids_ = grids_of({all.begin(), all.end()});
  }
  const MachineConditions conditions{sunlight_at(state_.time), state_.hazard(),
                                     state_.anyone_has(Skill::electrician) ? 0.5 : 1};
  const BlockReader blocks{world_.blocks()};
  for (std::vector<Installed>& grid : grids_) {
    for (Installed& each : grid) look_around(each, blocks);
    run_for_a_second(grid, conditions);
    for (const Installed& each : grid) show(each);
  }
}

void Machinery::look_around(Installed& installed, const BlockReader& blocks) const {
  const Vec3 center = gameplay::center_of(installed.position);
  installed.is_jammed = is_in_zone(land_, state_, center, Corruption::jamming);
  installed.is_blighted = is_in_zone(land_, state_, center, Corruption::blight);
  // Far from all players, a machine goes on as it last stood.
  if (!world_.blocks().is_loaded(chunk_containing(installed.position))) return;
  Machine& machine = *installed.machine;
  machine.sees_sky = !has_roof(blocks, installed.position);
  const bool is_due = machine.progress == 0 || world_.age() / second % 16 == 0;
  if (installed.kind->role == Role::crop && machine.stored == 0 && is_due &&
      has_water_near(blocks, installed.position)) {
    machine.stored = installed.kind->seconds;
  }
}

void Machinery::show(const Installed& installed) {
  Machine& machine = *installed.machine;
  if (!world_.blocks().is_loaded(chunk_containing(installed.position))) return;
  if (installed.kind->role == Role::generator && machine.is_running) {
    const Vec3 top = gameplay::center_of(installed.position) + Vec3{.y = 0.6};
    world_.show_particles({Particle::campfire_cosy_smoke, 1, {}, 0.01F}, top);
    enemies_.hear(top, generator_noise);
  }
  const Role role = installed.kind->role;
  if (role < Role::crop || role >= Role::turret) return;
  const int level = level_of(installed);
  if (std::exchange(machine.shown, level) == level) return;
  world_.set_block(installed.position, at_level(world_.block_at(installed.position), level));
}

}  // namespace rampart::refuge
