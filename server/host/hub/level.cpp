#include "server/host/hub/level.hpp"

#include "plugins/api/saved_worlds.hpp"
#include "server/maps/loading/world_reader.hpp"

namespace rampart::server {
namespace {

/// Without an area, a saved world is read this far round its spawn.
constexpr int level_reach = 256;

std::optional<std::filesystem::path> find_level(const HubParts& parts) try {
  std::filesystem::path path = parts.folder / parts.settings.level_name;
  if (!path.has_filename()) path = path.parent_path();
  auto found = std::filesystem::is_directory(path.parent_path())
                   ? find_saved_world(path.parent_path(), path.filename().string())
                   : std::nullopt;
  // Every server.properties has this name, and most servers have no such world.
  if (!found && parts.settings.level_name != "world") {
    log::warning("level-name is '{}', but there is no such world in the server's folder",
                 parts.settings.level_name);
  }
  return found;
} catch (const std::exception& failure) {
  log::error("level-name: {}", failure.what());
  return std::nullopt;
}

/// The spawn of hub.yml moves the area only if it lies outside, or `/hub setspawn` at one end of a
/// lobby would cut off the other.
LoadedWorld read_round_spawn(WorldFolder folder, Reading reading, Vec3 spawn) {
  LoadedWorld world = read_world_folder(folder, reading, MapUse::hub);
  if (folder.area) return world;
  const BlockPos wanted = block_containing(spawn);
  const BlockPos own = block_containing(world.blueprint.spawn.position);
  if (std::max(std::abs(wanted.x - own.x), std::abs(wanted.z - own.z)) < level_reach) return world;
  folder.area = {wanted.x - level_reach, wanted.z - level_reach, wanted.x + level_reach - 1,
                 wanted.z + level_reach - 1};
  try {
    return read_world_folder(folder, reading, MapUse::hub);
  } catch (const std::runtime_error& failure) {
    log::warning("{}: the world cannot be read round this spawn: {}", hub_file, failure.what());
    return world;
  }
}

Blueprint load_level(const WorldFolder& folder, Reading reading,
                     const std::optional<Placement>& spawn) {
  if (!spawn) return load_world(folder, reading, MapUse::hub);
  LoadedWorld world = read_round_spawn(folder, reading, spawn->position);
  // Nobody arrives at the world's own spawn, so a bad one is no fault.
  const auto log_lines = [&](log::Level level, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      if (line.starts_with("players arrive at")) continue;
      log::write(level, fmt::format("{}: {}", folder.path.string(), line));
    }
  };
  log_lines(log::Level::info, world.notes);
  log_lines(log::Level::warning, world.warnings);
  return std::move(world.blueprint);
}

}  // namespace

std::shared_ptr<Map> level_map(const HubParts& parts, std::shared_ptr<const Owner> owner,
                               const HubLayout& layout, bool is_checking) {
  const auto path = parts.settings.level_name.empty() ? std::nullopt : find_level(parts);
  if (!path) return nullptr;
  auto draw = std::bind_front(load_level, WorldFolder{.path = *path, .area = layout.area},
                              is_checking ? Reading::whole : Reading::as_needed, layout.spawn);
  // A player's saved place goes by this name, so it holds whether a plugin or the server reads it.
  auto map = std::make_shared<Map>("the hub in " + path->filename().string(), std::move(owner),
                                   std::move(draw), parts.registry.environments());
  map->set_source(*path);
  if (is_checking) map->prepare(parts.settings.compression_threshold);
  return map;
}

}  // namespace rampart::server
