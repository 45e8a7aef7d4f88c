// Measures the land of The Last Refuge: its plan, and its chunks round a place in each region.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "plugins/refuge/land/land.hpp"
#include "server/maps/world_template.hpp"

namespace {

using namespace rampart;
using namespace rampart::refuge;
using namespace rampart::server;

constexpr int default_compression_threshold = 256;

double allocated_kib() {
  return static_cast<double>(mallinfo2().uordblks) / 1024;
}

void land_plan(benchmark::State& state) {
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(plan_land(++seed, newest_generator));
  }
  const double before = allocated_kib();
  const auto land = plan_land(1, newest_generator);
  state.counters["KiB"] = allocated_kib() - before;
}
BENCHMARK(land_plan)->Unit(benchmark::kMillisecond);

/// Generates, lights, encodes and compresses 20 by 20 chunks for one version, as a world does for
/// a player who arrives there.
void land_chunks(benchmark::State& state, Place place) {
  constexpr double chunks = 25 * Tile::side * Tile::side;
  const auto land = plan_land(1, newest_generator);
  Environments environments;
  const LandLook look{environments.add("refuge:land", land_dimension())};
  // The chunks round the spawn are made with the template, so it lies far from those measured.
  const WorldTemplate map{map_of(land, look, {{1000, 64, 1000}}), default_compression_threshold,
                          environments};
  const ChunkPos middle = Tile::square_containing(chunk_containing(land->site(place).focus));
  for ([[maybe_unused]] auto _ : state) {
    const double before = allocated_kib();
    std::vector<std::shared_ptr<const Tile>> tiles;
    ChunkArea::around(middle, 2).for_each(
        [&](ChunkPos square) { tiles.push_back(map.tile_maker()->make(square, VersionSet{1})); });
    state.counters["KiB_per_chunk"] = (allocated_kib() - before) / chunks;
  }
  state.counters["per_chunk"] = {
      chunks, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(land_chunks, farmland, Place::shelter)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(land_chunks, city, Place::hospital)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(land_chunks, marsh, Place::airliner)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(land_chunks, wastes, Place::reactor)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(land_chunks, heights, Place::refuge)->Unit(benchmark::kMillisecond);

}  // namespace
