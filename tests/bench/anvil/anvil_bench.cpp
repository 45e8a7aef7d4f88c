// From a saved world to chunks that are ready to send in every version.
#include <benchmark/benchmark.h>

#include <cmath>
#include <random>

#include "saved_world.hpp"
#include "server/maps/anvil/storage.hpp"
#include "server/maps/loading/world_reader.hpp"
#include "server/maps/world_template.hpp"

namespace {

using namespace rampart;
using namespace rampart::test;

/// A field of 38 by 23 cells with 32 blocks all round.
constexpr WorldFolder::Area level{-57 - 32, -34 - 32, 56 + 32, 34 + 32};
constexpr int compression_threshold = 256;

void fill_level(SavedWorld& world, const auto& chunk_at) {
  for (int z = level.low_z >> 4; z <= level.high_z >> 4; ++z) {
    for (int x = level.low_x >> 4; x <= level.high_x >> 4; ++x)
      world.add({x, z}, chunk_at(ChunkPos{x, z}));
  }
}

/// Mountains from the bottom of the world to near its top, with ores and lit caves all through.
std::string mountain_block(BlockPos block, std::mt19937& random) {
  const auto [x, y, z] = block;
  const double height = 230 + 45 * std::sin(x / 19.0) + 40 * std::cos(z / 23.0);
  if (y > height) return y < 190 ? "water" : "air";
  if (y > height - 1) return random() % 8 == 0 ? "oak_leaves" : "grass_block";
  if (std::sin(x / 7.0) + std::sin(y / 5.0) + std::sin(z / 9.0) > 1.5)
    return random() % 400 == 0 ? "lantern" : "cave_air";
  constexpr const char* veins[] = {"coal_ore", "iron_ore", "andesite",
                                   "diorite",  "granite",  "gravel"};
  return random() % 10 == 0 ? veins[random() % std::size(veins)] : "stone";
}

std::string mountain_chunk(ChunkPos position) {
  std::mt19937 random(position.x * 100 + position.z);
  std::vector<Value> sections;
  for (int y = -4; y < 20; ++y) {
    std::vector<std::string> states(4096);
    for (int index = 0; index < std::ssize(states); ++index) {
      states[index] =
          mountain_block(Blueprint::block_in({position.x, y, position.z}, index), random);
    }
    sections.push_back(section(y, states));
  }
  return chunk({{"sections", list(sections)}});
}

void measure(benchmark::State& state, const SavedWorld& world,
             std::optional<WorldFolder::Area> area = level) {
  for (auto _ : state) {
    const server::WorldTemplate prepared(
        server::read_world_folder({world.path(), {}, area}).blueprint, compression_threshold);
    state.counters["sections"] = static_cast<double>(prepared.blueprint().sections().size());
  }
}

void mountains(benchmark::State& state) {
  SavedWorld world;
  fill_level(world, mountain_chunk);
  measure(state, world);
}

/// The finished chunks of a region that 1.18.2 generated, over and over.
void generated_terrain(benchmark::State& state) {
  if (!std::filesystem::exists(samples_folder())) {
    return state.SkipWithError("there are no sample worlds beside the checkout");
  }
  server::anvil::WorldFiles files(samples_folder());
  server::anvil::RegionFolder sample(files, "1.18.2");
  std::vector<std::string> chunks;
  for (int index = 0; index < 1024; ++index) {
    sample.visit_chunk({index % 32, index / 32}, [&](const server::anvil::Nbt& root) {
      if (root["Status"].id() != "full") return;
      chunks.push_back(file_of({root.type(), std::string(protocol::text_of(root.payload()))}));
    });
  }
  SavedWorld world;
  std::size_t next = 0;
  fill_level(world, [&](ChunkPos) { return chunks[next++ % chunks.size()]; });
  measure(state, world);
}

/// A lobby of 1.8 that is 512 blocks a side and 48 high, with houses whose fences, panes and stairs
/// need their shapes, and with 2,048 armor stands.
void old_lobby(benchmark::State& state) {
  constexpr int stone = 1, grass = 2, planks = 5, stairs = 53, fence = 85, pane = 102;
  std::vector<NumberedBlock> blocks;
  server::Box{{0, 0, 0}, {15, 47, 15}}.for_each([&](BlockPos at) {
    const int ring = std::min({at.x, at.z, 15 - at.x, 15 - at.z});
    if (at.y <= 20) blocks.push_back({at, at.y < 20 ? stone : grass});
    if (at.y == 21 && ring == 0) blocks.push_back({at, fence});
    if (at.y > 20 && at.y < 47 && ring == 3) blocks.push_back({at, at.y % 4 == 0 ? pane : planks});
    if (at.y == 47 && ring >= 3) blocks.push_back({at, stairs, (at.x + at.z) % 4});
  });
  SavedWorld world;
  server::ChunkArea{{-16, -16}, {15, 15}}.for_each([&](ChunkPos chunk) {
    const auto stand = [chunk](double x) {
      return compound(
          {{"id", "ArmorStand"}, {"Pos", doubles({chunk.x * 16 + x, 21, chunk.z * 16 + 1.5})}});
    };
    world.add(chunk, numbered_chunk(blocks, {{"Entities", list({stand(1.5), stand(5.5)})}}));
  });
  measure(state, world, std::nullopt);
}

BENCHMARK(old_lobby)->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK(generated_terrain)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(mountains)->Unit(benchmark::kMillisecond)->Iterations(10);

}  // namespace
