#include "server/maps/anvil/level_data.hpp"

#include "server/maps/anvil/storage.hpp"

namespace rampart::server::anvil {
namespace {

float read_angle(const Nbt& tag) {
  const float degrees = tag.decimal().value_or(0);
  return std::isfinite(degrees) ? degrees : 0;
}

std::optional<int> read_time(const Nbt& tag) {
  constexpr int day = 24000;
  const auto ticks = tag.integer();
  return ticks ? std::optional(static_cast<int>((*ticks % day + day) % day)) : std::nullopt;
}

// The spawn became a compound in 1.21.9.
void read_spawn(const Nbt& data, LevelData& level) {
  const Nbt& spawn = data["spawn"];
  std::vector<std::int32_t> block = spawn["pos"].integers();
  for (const char* key : {"SpawnX", "SpawnY", "SpawnZ"}) {
    if (const auto value = data[key].integer()) block.push_back(static_cast<std::int32_t>(*value));
  }
  if (block.size() < 3) return;
  level.spawn = BlockPos{block[0], block[1], block[2]};
  level.spawn_rotation = {read_angle(spawn ? spawn["yaw"] : data["SpawnAngle"]),
                          read_angle(spawn["pitch"])};
}

}  // namespace

void read_level_data(WorldFiles& files, const std::filesystem::path& folder, LevelData& level) {
  const auto take_time = [&](const Nbt& ticks) {
    if (const auto time = read_time(ticks)) level.time_of_day = time;
  };
  visit_data_file(files, folder / "level.dat", [&](const Nbt& root) {
    read_spawn(root["Data"], level);
    take_time(root["Data"]["DayTime"]);
  });
  // From 26.1 on, Paper has this in each dimension in place of a level.dat for each world.
  visit_data_file(files, folder / "data/paper/level_overrides.dat",
                  [&](const Nbt& root) { read_spawn(root["data"], level); });
  // 26.1 moved the time here. Vanilla keeps the file in the world, and Paper in each dimension.
  visit_data_file(files, folder / "data/minecraft/world_clocks.dat", [&](const Nbt& root) {
    take_time(root["data"]["minecraft:overworld"]["total_ticks"]);
  });
}

}  // namespace rampart::server::anvil
