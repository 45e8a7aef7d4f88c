#include "server/maps/chunks/old_block_entities.hpp"

#include <fmt/core.h>

#include "protocol/types/block_detail.hpp"

namespace rampart::server::anvil {
namespace {

using block_detail::dye_names;

/// The heads are indexed by `SkullType`.
constexpr Block standing_heads[] = {Block::skeleton_skull, Block::wither_skeleton_skull,
                                    Block::zombie_head,    Block::player_head,
                                    Block::creeper_head,   Block::dragon_head};
constexpr Block wall_heads[] = {Block::skeleton_wall_skull, Block::wither_skeleton_wall_skull,
                                Block::zombie_wall_head,    Block::player_wall_head,
                                Block::creeper_wall_head,   Block::dragon_wall_head};

/// These are the ids of all that a pot could hold.
constexpr std::pair<std::string_view, int> pot_plants[] = {
    {"sapling", 6},     {"tallgrass", 31},      {"deadbush", 32},     {"yellow_flower", 37},
    {"red_flower", 38}, {"brown_mushroom", 39}, {"red_mushroom", 40}, {"cactus", 81}};

/// Returns the tag's number if it is less than `count`, and else `otherwise`.
int one_of(int count, const Nbt& tag, int otherwise = 0) {
  const std::int64_t number = tag.integer().value_or(otherwise);
  return number >= 0 && number < count ? static_cast<int>(number) : otherwise;
}

/// Returns the block called `name`, with the properties of `state`.
BlockState renamed(BlockState state, std::string_view name) {
  const std::string text = state.to_string();
  return BlockState::parse(std::string{name} + text.substr(text.find('['))).value();
}

BlockState dyed(BlockState state, int dye, std::string_view thing) {
  return renamed(state, fmt::format("{}_{}", dye_names[dye], thing));
}

BlockState potted(const Nbt& pot, Names& names) {
  for (const auto& [name, id] : pot_plants) {
    if (pot["Item"].id() != name && pot["Item"].integer() != id) continue;
    const Block plant = names.numbered_block(id, one_of(16, pot["Data"])).block();
    return find_id<Block>(fmt::format("potted_{}", name_of(plant))).value_or(Block::flower_pot);
  }
  return Block::flower_pot;
}

}  // namespace

BlockState completed_by(const Nbt& entity, BlockState state, Names& names) {
  constexpr int red = 14, black = 15, notes = 25;
  const int head = one_of(std::size(standing_heads), entity["SkullType"]);
  switch (state.block()) {
    case Block::red_bed:
      return dyed(state, one_of(16, entity["color"], red), "bed");
    case Block::white_banner:
      return dyed(state, black - one_of(16, entity["Base"]), "banner");
    case Block::white_wall_banner:
      return dyed(state, black - one_of(16, entity["Base"]), "wall_banner");
    case Block::skeleton_skull:
      return BlockState{standing_heads[head]}.with("rotation",
                                                   std::to_string(one_of(16, entity["Rot"])));
    case Block::skeleton_wall_skull:
      return renamed(state, name_of(wall_heads[head]));
    case Block::flower_pot:
      return potted(entity, names);
    case Block::note_block:
      return state.with("note", std::to_string(one_of(notes, entity["note"])));
    default:
      return state;
  }
}

}  // namespace rampart::server::anvil
