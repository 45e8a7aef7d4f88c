#include "plugins/refuge/saves/save_format.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "plugins/refuge/saves/stored_types.hpp"

namespace rampart::refuge {
namespace {

using nlohmann::json;

/// It fits an `int`, and no place or amount comes near it.
constexpr double largest_stored = 1e9;

std::string key_of(std::string_view prefix, ChunkPos chunk) {
  return fmt::format("{}/{},{}", prefix, chunk.x, chunk.z);
}

void require_of_save(bool holds, const char* fault) {
  if (!holds) throw std::runtime_error(fault);
}

/// The library would cast any fraction to the integer that it is asked for, however large.
void check_fractions(const json& value, int depth_left = 16) {
  require_of_save(depth_left > 0, "its values are nested too deeply");
  require_of_save(!value.is_number_float() || std::abs(value.get<double>()) < largest_stored,
                  "it has a number that is out of range");
  if (!value.is_structured()) return;
  for (const json& inner : value) check_fractions(inner, depth_left - 1);
}

json parse_value(std::string_view text) {
  json value = json::parse(text);
  check_fractions(value);
  return value;
}

/// Restoring a container makes room up to its last slot.
void check_slots(const Slots& slots) {
  constexpr int most_slots = 256;
  for (const auto& [slot, goods] : slots) {
    require_of_save(slot >= 0 && slot < most_slots, "it has an item in a slot that does not exist");
  }
}

WorldState decode_state(std::string_view text) {
  const json world = parse_value(text);
  if (const int format = world.at("format"); format != save_format) {
    throw std::runtime_error(
        fmt::format("it has format {}, and this release reads {}", format, save_format));
  }
  require_of_save(world.at("state").at("seed").is_number_unsigned(), "its seed is damaged");
  auto state = world.at("state").get<WorldState>();
  require_of_save(state.characters.contains(state.owner), "its owner is missing");
  for (const auto& [id, character] : state.characters) check_slots(character.items);
  return state;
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
  SavedWorld saved{decode_state(values["world"]), decode_enemy_memory(values["enemies"])};
  for (auto& [key, value] : values) {
    if (key.starts_with("blocks/")) saved.blocks.push_back(std::move(value));
    if (!key.starts_with("chunk/")) continue;
    const json chunk = parse_value(value);
    auto state = chunk.at("state").get<ChunkState>();
    for (const auto& [position, stash] : state.stashes) check_slots(stash.items);
    saved.chunks.restore({chunk.at("x"), chunk.at("z")}, std::move(state));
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
  return parse_value(text).get<WorldSummary>();
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace rampart::refuge
