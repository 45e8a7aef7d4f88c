#include "plugins/refuge/saves/save_format.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "plugins/refuge/saves/stored_types.hpp"

namespace rampart::refuge {
namespace {

using nlohmann::json;

std::string key_of(std::string_view prefix, ChunkPos chunk) {
  return fmt::format("{}/{},{}", prefix, chunk.x, chunk.z);
}

}  // namespace

Write state_value(WorldState state) {
  return {"world", [state = std::move(state)] {
            return json{{"format", save_format}, {"state", state}}.dump();
          }};
}

Write enemies_value(EnemyMemory memory) {
  return {"enemies", [memory = std::move(memory)] { return encode(memory); }};
}

Write chunk_value(ChunkPos chunk, ChunkState state) {
  return {key_of("chunk", chunk), [chunk, state = std::move(state)] {
            return json{{"x", chunk.x}, {"z", chunk.z}, {"state", state}}.dump();
          }};
}

Write blocks_value(ChunkPos chunk, std::string bytes) {
  return {key_of("blocks", chunk), std::move(bytes)};
}

SavedWorld decode_world(StoredValues values) {
  const json world = json::parse(values["world"]);
  if (const int format = world.at("format"); format != save_format) {
    throw std::runtime_error(
        fmt::format("it has format {}, and this release reads {}", format, save_format));
  }
  SavedWorld saved{world.at("state").get<WorldState>(), decode_enemy_memory(values["enemies"])};
  for (auto& [key, value] : values) {
    if (key.starts_with("blocks/")) saved.blocks.push_back(std::move(value));
    if (!key.starts_with("chunk/")) continue;
    const json chunk = json::parse(value);
    saved.chunks.restore({chunk.at("x"), chunk.at("z")}, chunk.at("state").get<ChunkState>());
  }
  return saved;
}

std::string encode_summary(const WorldSummary& summary) {
  return json(summary).dump();
}

std::string encode_visit(UtcTime time) {
  using std::chrono::milliseconds;
  return fmt::format("{:015}", std::chrono::floor<milliseconds>(time).time_since_epoch().count());
}

std::optional<WorldSummary> decode_summary(std::string_view text) try {
  return json::parse(text).get<WorldSummary>();
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace rampart::refuge
