#include "server/maps/anvil/names.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "protocol/types/split.hpp"
#include "server/maps/anvil/data_versions.hpp"
#include "server/maps/anvil/old_tables.hpp"

namespace rampart::server::anvil {
namespace {

using enum Biome;
using Rename = std::pair<std::string_view, std::string_view>;

constexpr Rename renames[] = {{"grass_path", "dirt_path"},
                              {"grass", "short_grass"},
                              {"chain", "iron_chain"},
                              {"sign", "oak_sign"},
                              {"wall_sign", "oak_wall_sign"}};

/// Maps a value of a property that no longer exists to the state that replaced it.
struct Conversion {
  Block block;
  std::string_view property, value, state;
};

constexpr Conversion conversions[] = {
    {Block::cauldron, "level", "0", "cauldron"},
    {Block::cauldron, "level", "1", "water_cauldron[level=1]"},
    {Block::cauldron, "level", "2", "water_cauldron[level=2]"},
    {Block::cauldron, "level", "3", "water_cauldron[level=3]"},
    {Block::torchflower_crop, "age", "2", "torchflower"},
    {Block::creaking_heart, "creaking", "disabled",
     "creaking_heart[creaking_heart_state=uprooted]"},
    {Block::creaking_heart, "creaking", "dormant", "creaking_heart[creaking_heart_state=dormant]"},
    {Block::creaking_heart, "creaking", "active", "creaking_heart[creaking_heart_state=awake]"},
    {Block::creaking_heart, "active", "false", "creaking_heart[creaking_heart_state=uprooted]"},
    {Block::creaking_heart, "active", "true", "creaking_heart[creaking_heart_state=awake]"},
    {Block::jigsaw, "facing", "north", "jigsaw[orientation=north_up]"},
    {Block::jigsaw, "facing", "east", "jigsaw[orientation=east_up]"},
    {Block::jigsaw, "facing", "south", "jigsaw[orientation=south_up]"},
    {Block::jigsaw, "facing", "west", "jigsaw[orientation=west_up]"},
    {Block::jigsaw, "facing", "up", "jigsaw[orientation=up_east]"},
    {Block::jigsaw, "facing", "down", "jigsaw[orientation=down_east]"},
};

// Those that 1.18 dropped have the biome that it merged them into.
// clang-format off
constexpr std::pair<std::int32_t, Biome> numbered_biomes[] = {
    {0, ocean}, {1, plains}, {2, desert}, {3, windswept_hills}, {4, forest}, {5, taiga},
    {6, swamp}, {7, river}, {8, nether_wastes}, {9, the_end}, {10, frozen_ocean},
    {11, frozen_river}, {12, snowy_plains}, {13, snowy_plains}, {14, mushroom_fields},
    {15, mushroom_fields}, {16, beach}, {17, desert}, {18, forest}, {19, taiga},
    {20, windswept_hills}, {21, jungle}, {22, jungle}, {23, sparse_jungle}, {24, deep_ocean},
    {25, stony_shore}, {26, snowy_beach}, {27, birch_forest}, {28, birch_forest},
    {29, dark_forest}, {30, snowy_taiga}, {31, snowy_taiga}, {32, old_growth_pine_taiga},
    {33, old_growth_pine_taiga}, {34, windswept_forest}, {35, savanna}, {36, savanna_plateau},
    {37, badlands}, {38, wooded_badlands}, {39, badlands}, {40, small_end_islands},
    {41, end_midlands}, {42, end_highlands}, {43, end_barrens}, {44, warm_ocean},
    {45, lukewarm_ocean}, {46, cold_ocean}, {47, warm_ocean}, {48, deep_lukewarm_ocean},
    {49, deep_cold_ocean}, {50, deep_frozen_ocean}, {127, the_void}, {129, sunflower_plains},
    {130, desert}, {131, windswept_gravelly_hills}, {132, flower_forest}, {133, taiga},
    {134, swamp}, {140, ice_spikes}, {149, jungle}, {151, sparse_jungle},
    {155, old_growth_birch_forest}, {156, old_growth_birch_forest}, {157, dark_forest},
    {158, snowy_taiga}, {160, old_growth_spruce_taiga}, {161, old_growth_spruce_taiga},
    {162, windswept_gravelly_hills}, {163, windswept_savanna}, {164, windswept_savanna},
    {165, eroded_badlands}, {166, wooded_badlands}, {167, badlands}, {168, bamboo_jungle},
    {169, bamboo_jungle}, {170, soul_sand_valley}, {171, crimson_forest}, {172, warped_forest},
    {173, basalt_deltas}, {174, dripstone_caves}, {175, lush_caves},
};
// clang-format on

const Conversion* find_conversion(Block block, const auto& properties) {
  const auto* found = std::ranges::find_if(conversions, [&](const Conversion& conversion) {
    return conversion.block == block &&
           std::ranges::count(properties, std::pair{conversion.property, conversion.value}) != 0;
  });
  return found == std::end(conversions) ? nullptr : found;
}

/// Until 1.16 the arm of a wall was there or not, and had one height.
std::string_view current_value(BlockState state, std::string_view property,
                               std::string_view value) {
  const bool is_arm = name_of(state.block()).ends_with("_wall") && state.get(property) == "none";
  if (is_arm && value == "true") return "low";
  return is_arm && value == "false" ? "none" : value;
}

std::string_view word_for(int data, std::string_view list) {
  const std::vector<std::string_view> words = split(list, ' ');
  return words[data < std::ssize(words) ? data : 0];
}

}  // namespace

std::string_view current_name(std::string_view name) {
  const auto* renamed = std::ranges::find(renames, name, &Rename::first);
  return renamed == std::end(renames) ? name : renamed->second;
}

BlockState wire_as_drawn(BlockState wire) {
  constexpr std::string_view sides[] = {"north", "east", "south", "west"};
  const auto is_bare = [&](int side) { return wire.get(sides[side % 4]) == "none"; };
  BlockState drawn = wire;
  for (int side = 0; side < 4; ++side) {
    if (is_bare(side) && is_bare(side + 1) && is_bare(side + 3)) {
      drawn = drawn.with(sides[side], "side");
    }
  }
  return drawn;
}

// 26.3 renamed the keys, and writes a default state as its name alone.
BlockState Names::block(const Nbt& entry, std::int64_t data_version) {
  auto& cache = blocks_[data_version];
  const std::string_view bytes = protocol::text_of(entry.payload());
  if (const auto known = cache.find(bytes); known != cache.end()) return known->second;

  const Nbt& saved = entry.unwrapped();
  const Nbt& name = saved.type() == Tag::string ? saved : saved.either("Name", "id");
  Properties properties;
  for (const Nbt& property : saved.either("Properties", "properties")) {
    properties.emplace_back(property.name(), property.keyword());
  }
  return cache.emplace(bytes, find_block(name.id(), properties, data_version)).first->second;
}

BlockState Names::block(std::string_view text, std::int64_t data_version) {
  const std::string_view name = text.substr(0, text.find('['));
  std::string_view list = text.substr(std::min(name.size() + 1, text.size()));
  if (list.ends_with(']')) list.remove_suffix(1);
  Properties properties;
  for (const std::string_view pair : split(list, ',')) {
    const std::string_view key = pair.substr(0, pair.find('='));
    properties.emplace_back(key, pair.substr(std::min(key.size() + 1, pair.size())));
  }
  return find_block(without_namespace(name), properties, data_version);
}

BlockState Names::find_block(std::string_view name, const Properties& properties,
                             std::int64_t data_version) {
  if (name == "stone_slab" && data_version < since::smooth_stone_slab) name = "smooth_stone_slab";
  const auto block = find_id<Block>(current_name(name));
  if (!block) return unknown_block(name);
  const Conversion* conversion = find_conversion(*block, properties);
  BlockState state = conversion ? BlockState::parse(conversion->state).value() : *block;
  for (const auto& [property, value] : properties) {
    if (conversion && property == conversion->property) continue;
    try {
      state = state.with(property, current_value(state, property, value));
    } catch (const std::invalid_argument& error) {
      warnings_.add(printable(error.what()) + ", which is ignored");
    }
  }
  const bool is_old_wire = *block == Block::redstone_wire && data_version < since::whole_wires;
  return is_old_wire ? wire_as_drawn(state) : state;
}

BlockState Names::find_numbered_block(int id, int data) {
  if (id >= std::ssize(tables::numbered_blocks) || tables::numbered_blocks[id].names.empty()) {
    return unknown_block(std::to_string(id));
  }
  const auto [names, properties] = tables::numbered_blocks[id];
  return block(fmt::format("{}{}", word_for(data, names),
                           word_for(data, tables::property_lists[properties])),
               since::named_blocks);
}

BlockState Names::unknown_block(std::string_view name) {
  warnings_.add(fmt::format("the unknown block '{}' is shown as stone", printable(name)));
  return Block::stone;
}

Biome Names::biome(std::string_view name) {
  name = without_namespace(name);
  if (const auto found = find_id<Biome>(name)) return *found;
  const auto old = std::ranges::find(tables::old_biomes, name, &tables::OldBiome::name);
  return old != tables::old_biomes.end() ? numbered_biome(old->number) : unknown_biome(name);
}

Biome Names::numbered_biome(std::int32_t number) {
  // The game marks a column so until it has worked out its biome.
  if (number == -1 || number == 255) return default_biome_;
  const auto* found =
      std::ranges::lower_bound(numbered_biomes, number, {}, &std::pair<std::int32_t, Biome>::first);
  const bool is_known = found != std::end(numbered_biomes) && found->first == number;
  return is_known ? found->second : unknown_biome(std::to_string(number));
}

Biome Names::unknown_biome(std::string_view name) {
  warnings_.add(fmt::format("the unknown biome '{}' is shown as {}", printable(name),
                            name_of(default_biome_)));
  return default_biome_;
}

}  // namespace rampart::server::anvil
