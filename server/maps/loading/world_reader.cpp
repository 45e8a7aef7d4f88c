#include "server/maps/loading/world_reader.hpp"

#include "server/base/log.hpp"
#include "server/maps/anvil/storage.hpp"
#include "server/maps/arrival/safe_ground.hpp"
#include "server/maps/loading/dimension_reader.hpp"
#include "server/maps/loading/refusal.hpp"
#include "server/maps/loading/schematic_reader.hpp"

namespace rampart::server {
namespace {

/// The biomes are indexed by Environment.
constexpr Biome default_biomes[] = {Biome::plains, Biome::nether_wastes, Biome::the_end};

void read_schematic_file(const WorldFolder& folder, anvil::WorldFiles& files,
                         const std::filesystem::path& file, LoadedWorld& world) {
  constexpr int far = farthest_block;
  const Box box =
      box_of_area(folder, folder.area.value_or(WorldFolder::Area{-far, -far, far, far}));
  anvil::Warnings warnings{world.warnings};
  const auto read = [&](const anvil::Nbt& root) {
    read_schematic(root, box, world.blueprint, warnings);
  };
  anvil::visit_data_file(files, file, read, max_schematic_bytes);
}

void place_spawn(const WorldFolder& folder, bool is_saved_spawn, LoadedWorld& world) {
  Vec3& spawn = world.blueprint.spawn.position;
  // A spawn that was only guessed moves without a warning. So does that of an area, since whoever
  // asks for one knows the world, and may yet add ground or choose another spawn.
  if (folder.area || !is_saved_spawn) {
    spawn = nearest_safe_ground(world.blueprint, spawn).value_or(spawn);
  }
  if (folder.area) return;
  auto [has_moved, message] =
      naming_faults(folder.path, [&] { return settle_spawn(world.blueprint); });
  (has_moved ? world.warnings : world.notes).push_back(std::move(message));
}

}  // namespace

LoadedWorld read_world_folder(const WorldFolder& folder, Reading reading) {
  WorldLayout layout = find_layout(folder);
  LoadedWorld world{.warnings = std::move(layout.warnings), .notes = std::move(layout.notes)};
  world.blueprint.environment = folder.environment;
  world.blueprint.biome = default_biomes[static_cast<std::size_t>(folder.environment)];
  bool is_saved_spawn = false;
  if (const auto* schematic = std::get_if<SchematicLayout>(&layout.content)) {
    read_schematic_file(folder, *layout.files, schematic->file, world);
  } else {
    is_saved_spawn = read_dimension(folder, layout.files, std::get<DimensionLayout>(layout.content),
                                    reading, world);
  }
  place_spawn(folder, is_saved_spawn, world);
  if (const std::size_t count = world.blueprint.entities.size(); count > 0) {
    world.notes.push_back(fmt::format("decorative entities that are shown: {}", count));
  }
  return world;
}

Blueprint load_world(const WorldFolder& folder, Reading reading) {
  LoadedWorld world = read_world_folder(folder, reading);
  for (const std::string& note : world.notes) log::info("{}: {}", folder.path.string(), note);
  for (const std::string& line : world.warnings) log::warning("{}: {}", folder.path.string(), line);
  return std::move(world.blueprint);
}

}  // namespace rampart::server
