#include "plugins/refuge/play/base/tending.hpp"

#include <algorithm>

#include "plugins/gameplay/core/wear.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {
namespace {

constexpr double most_fuel_seconds = 3600, seconds_of_a_watering = 600;

bool is_soil(Block block) {
  constexpr std::array soils{Block::dirt,        Block::grass_block, Block::coarse_dirt,
                             Block::rooted_dirt, Block::podzol,      Block::mud,
                             Block::moss_block,  Block::dirt_path};
  return std::ranges::find(soils, block) != soils.end();
}

}  // namespace

Tending::Tending(gameplay::Gameplay& gameplay, const Catalog& catalog, Crew& crew,
                 const Structures& structures)
    : gameplay_(gameplay), catalog_(catalog), crew_(crew), structures_(structures) {
  World& world = gameplay.world();
  handles_ += world.on(unless_cancelled, [this](RightClick& event) { click(event); });
  handles_ += world.on(unless_cancelled, [this](const BlockUse& use) { till(use); });
}

// The same click then plants the seed, as it would on any farmland.
void Tending::till(const BlockUse& use) {
  World& world = gameplay_.world();
  const ItemKind* held = catalog_.kind_of(use.player.held_item(use.hand));
  if (held == nullptr || !held->placed || held->placed->role != Role::crop) return;
  if (use.face != Face::up || !is_soil(world.block_at(use.block).block())) return;
  if (!world.block_at(beside(use.block, Face::up)).is_air()) return;
  world.set_block(use.block, BlockState{Block::farmland}.with("moisture", "7"));
}

void Tending::click(RightClick& click) {
  const Installed* installed = machine_clicked(structures_, click);
  if (installed == nullptr || installed->kind->role < Role::crop) return;
  click.cancelled = true;
  Player& player = click.player;
  Machine& machine = *installed->machine;
  bool has_acted = false;
  switch (installed->kind->role) {
    case Role::crop:
      has_acted = harvest(player, *installed) || water(player, *installed);
      break;
    case Role::generator:
      has_acted = fuel(player, machine);
      break;
    case Role::purifier:
      has_acted = load(player, machine) || collect(player, *installed);
      break;
    default:
      has_acted = collect(player, *installed);
  }
  if (has_acted) player.play_sound({Sound::entity_item_pickup, 0.6F});
  player.show_action_bar(status_of(*installed));
}

bool Tending::fuel(Player& player, Machine& generator) {
  const ItemKind* held = catalog_.kind_of(player.held_item(Hand::main));
  if (held == nullptr || held->fuel_seconds == 0) return false;
  if (generator.stored + held->fuel_seconds > most_fuel_seconds) return false;
  generator.stored += held->fuel_seconds;
  gameplay::use_up(player, Hand::main);
  return true;
}

bool Tending::water(Player& player, const Installed& crop) {
  const ItemKind* held = catalog_.kind_of(player.held_item(Hand::main));
  if (held == nullptr || !held->nourishment || held->type != Item::potion) return false;
  const Vec3 center = gameplay::center_of(crop.position);
  for (const Installed& each : structures_.machines()) {
    if (each.kind->role != Role::crop) continue;
    if ((gameplay::center_of(each.position) - center).length() > 3) continue;
    each.machine->stored = std::max(each.machine->stored, seconds_of_a_watering);
  }
  gameplay_.world().show_particles({Particle::splash, 40, {1.2F, 0.1F, 1.2F}}, center);
  gameplay::use_up(player, Hand::main);
  crew_.give(player, {item_ids::bottle});
  return true;
}

bool Tending::harvest(Player& player, const Installed& crop) {
  if (std::exchange(crop.machine->output, 0) == 0) return false;
  const Content& content = catalog_.content();
  for (int rolls = crew_.has_skill(player, Skill::herbalist) ? 2 : 1; rolls > 0; --rolls) {
    crew_.give(player, roll(content, content.loot.at(crop.kind->product), 1, gameplay_.random()));
  }
  return true;
}

bool Tending::load(Player& player, Machine& purifier) {
  const ItemStack& held = player.held_item(Hand::main);
  const int room = Machine::most_output - static_cast<int>(purifier.stored);
  if (room <= 0 || !catalog_.match(item_ids::foul_water)(held)) return false;
  purifier.stored += player.inventory().take_from(player.selected_slot(), room).count;
  return true;
}

bool Tending::collect(Player& player, const Installed& installed) {
  int count = installed.machine->output;
  if (installed.kind->role == Role::dew_collector) {
    const ItemMatch bottle = catalog_.match(item_ids::bottle);
    count = std::min(count, player.inventory().count(bottle));
    if (count > 0) player.inventory().take(bottle, count);
  }
  if (count == 0) return false;
  installed.machine->output -= count;
  crew_.give(player, {installed.kind->product, count});
  return true;
}

Text Tending::status_of(const Installed& installed) const {
  const Machine& machine = *installed.machine;
  const ItemKind::Placed& kind = *installed.kind;
  const Messages& words = catalog_.words();
  const bool needs_sky = kind.role <= Role::storm_rod || kind.role == Role::solar_panel;
  if (needs_sky && !machine.sees_sky) return words("machine.no_sky");
  if (kind.role == Role::crop && machine.stored == 0) return words("machine.dry");
  if (kind.is_electric() && !is_source(kind.role) && machine.grid_power == 0) {
    return words("machine.no_power", {{"reach", grid_reach}});
  }
  return words("machine." + name_in(role_names, kind.role),
               {{"stored", static_cast<int>(machine.stored)},
                {"output", machine.output},
                {"percent", static_cast<int>(100 * machine.progress / kind.seconds)},
                {"power", static_cast<int>(machine.grid_power)}});
}

}  // namespace rampart::refuge
