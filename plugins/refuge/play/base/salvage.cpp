#include "plugins/refuge/play/base/salvage.hpp"

#include "plugins/gameplay/building/building.hpp"
#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/gameplay/drops/drops.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/crafting.hpp"

namespace rampart::refuge {

std::optional<Place> terminal_at(const Land& land, BlockPos position) {
  for (std::size_t index = 0; index < place_names.size(); ++index) {
    const auto place = static_cast<Place>(index);
    if (land.site(place).focus == position) return place;
  }
  return std::nullopt;
}

Salvage::Salvage(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                 const WorldState& state, const Structures& structures)
    : gameplay_(gameplay), catalog_(catalog), land_(land), state_(state), structures_(structures) {
  World& world = gameplay.world();
  handles_ += world.on(unless_cancelled, [this](BlockBreak& breaking) { dig(breaking); });
  handles_ +=
      world.on([this](gameplay::BlockCollapse& it) { replace_drops(it.position, it.drops); });
}

std::optional<double> Salvage::strength_at(BlockPos position) const {
  const BlockState block = gameplay_.world().block_at(position);
  const float hardness = gameplay::block_facts(block).hardness;
  if (hardness < 0 || terminal_at(land_, position)) return std::nullopt;
  const std::optional<Goods> placed = structures_.goods_at(position);
  const ItemKind* kind = placed ? catalog_.content().item(placed->id) : nullptr;
  // What is merely dug up and stacked must hold less than any wall that was made.
  if (kind == nullptr || !kind->placed || !kind->placed->strength) {
    return std::min(6 + 8.0 * hardness, 25.0);
  }
  return *kind->placed->strength * factor_of(placed->quality) *
         (state_.anyone_has(Skill::mason) ? 1.5 : 1);
}

std::vector<Goods> Salvage::contents_of(const Installed& installed) {
  const Machine& machine = *installed.machine;
  const ItemKind::Placed& kind = *installed.kind;
  std::vector<Goods> contents;
  if (kind.role == Role::crop) {
    const Content& content = catalog_.content();
    if (machine.output == 0) return contents;
    return roll(content, content.loot.at(kind.product), 1, gameplay_.random());
  }
  if (kind.role == Role::purifier) {
    contents.push_back({item_ids::foul_water, static_cast<int>(machine.stored)});
  }
  if (machine.output > 0 && kind.role != Role::dew_collector) {
    contents.push_back({kind.product, machine.output});
  }
  return contents;
}

void Salvage::dig(BlockBreak& breaking) {
  breaking.cancelled = terminal_at(land_, breaking.position).has_value();
  if (breaking.cancelled) return refuse(breaking.player, catalog_.words()("dig.terminal"));
  replace_drops(breaking.position, breaking.drops);
}

void Salvage::replace_drops(BlockPos position, std::vector<ItemStack>& drops) {
  const Content& content = catalog_.content();
  std::vector<Goods> yield;
  if (const std::optional<Goods> placed = structures_.goods_at(position)) {
    if (const Installed* machine = structures_.machine_at(position)) yield = contents_of(*machine);
    yield.push_back(*placed);
  } else if (const auto table = content.salvage.find(gameplay_.world().block_at(position).block());
             table != content.salvage.end()) {
    yield = roll(content, table->second, 1, gameplay_.random());
  } else {
    return;
  }
  drops.clear();
  for (const Goods& goods : yield) drops.push_back(catalog_.stack_of(goods));
}

void Salvage::destroy(BlockPos position) {
  if (!strength_at(position)) return;
  std::vector<Goods> yield;
  if (const Installed* machine = structures_.machine_at(position)) {
    yield = contents_of(*machine);
    yield.push_back(*structures_.goods_at(position));
  }
  World& world = gameplay_.world();
  world.blocks().show_breaking(position, world.block_at(position));
  gameplay_.require<gameplay::Building>().set_block(position, {});
  for (const Goods& goods : yield) {
    gameplay_.require<gameplay::Drops>().drop_from(position, catalog_.stack_of(goods));
  }
}

}  // namespace rampart::refuge
