#include "server/maps/loading/world_reader.hpp"

#include "server/base/log.hpp"
#include "server/maps/anvil/storage.hpp"
#include "server/maps/arrival/safe_ground.hpp"
#include "server/maps/loading/dimension_reader.hpp"
#include "server/maps/loading/main_floor.hpp"
#include "server/maps/loading/refusal.hpp"
#include "server/maps/loading/schematic_reader.hpp"

namespace rampart::server {
namespace {

/// The biomes are indexed by Environment.
constexpr Biome default_biomes[] = {Biome::plains, Biome::nether_wastes, Biome::the_end};

/// Returns whether the spawn is where the schematic's maker stood.
bool read_schematic_file(const WorldFolder& folder, anvil::WorldFiles& files,
                         const std::filesystem::path& file, LoadedWorld& world) {
  constexpr int far = farthest_block;
  const Box box =
      box_of_area(folder, folder.area.value_or(WorldFolder::Area{-far, -far, far, far}));
  anvil::Warnings warnings{world.warnings};
  bool is_makers_place = false;
  const auto read = [&](const anvil::Nbt& root) {
    is_makers_place = read_schematic(root, box, world.blueprint, warnings);
  };
  anvil::visit_data_file(files, file, read, max_schematic_bytes);
  return is_makers_place;
}

/// Says where a spawn came from. Only a world's own deserves a warning if it has no ground.
enum class SpawnSource : std::uint8_t { world, schematic, guess };

void place_spawn(const WorldFolder& folder, bool is_field, SpawnSource source, LoadedWorld& world) {
  Vec3& spawn = world.blueprint.spawn.position;
  if (source == SpawnSource::guess) {
    if (const auto y = main_floor_round(block_containing(spawn), world.blueprint)) spawn.y = *y;
  }
  if (is_field || source != SpawnSource::world) {
    spawn = nearest_safe_ground(world.blueprint, spawn).value_or(spawn);
  }
  if (is_field) return;
  auto [has_moved, message] =
      naming_faults(folder.path, [&] { return settle_spawn(world.blueprint); });
  (has_moved ? world.warnings : world.notes).push_back(std::move(message));
}

}  // namespace

LoadedWorld read_world_folder(const WorldFolder& folder, Reading reading, MapUse use) {
  const bool is_field = folder.area && use == MapUse::game;
  WorldLayout layout = find_layout(folder);
  LoadedWorld world{.warnings = std::move(layout.warnings), .notes = std::move(layout.notes)};
  world.blueprint.environment = folder.environment;
  world.blueprint.biome = default_biomes[static_cast<std::size_t>(folder.environment)];
  SpawnSource source = SpawnSource::guess;
  if (const auto* schematic = std::get_if<SchematicLayout>(&layout.content)) {
    if (read_schematic_file(folder, *layout.files, schematic->file, world)) {
      source = SpawnSource::schematic;
    }
  } else if (read_dimension(folder, layout.files, std::get<DimensionLayout>(layout.content),
                            reading, is_field, world)) {
    source = SpawnSource::world;
  }
  place_spawn(folder, is_field, source, world);
  if (const std::size_t count = world.blueprint.entities.size(); count > 0) {
    world.notes.push_back(fmt::format("decorative entities that are shown: {}", count));
  }
  return world;
}

Blueprint load_world(const WorldFolder& folder, Reading reading, MapUse use) {
  LoadedWorld world = read_world_folder(folder, reading, use);
  for (const std::string& note : world.notes) log::info("{}: {}", folder.path.string(), note);
  for (const std::string& line : world.warnings) log::warning("{}: {}", folder.path.string(), line);
  return std::move(world.blueprint);
}

}  // namespace rampart::server
