// From 100 model files on the disk to the merged zip that players download.
#include <benchmark/benchmark.h>

#include <cstdlib>

#include "plugins/api/files.hpp"
#include "plugins/models/convert/library.hpp"
#include "plugins/packs/mix/mixer.hpp"
#include "scratch_folder.hpp"

namespace {

constexpr std::size_t model_count = 100;

/// The shipped towers, or the file that the variable MODEL names.
std::vector<std::string> samples() {
  if (const char* file = std::getenv("MODEL")) return {rampart::read_file(file)};
  std::vector<std::string> towers;
  for (const auto& [path, model] : rampart::read_zip_file(
           RAMPART_SOURCE_DIR "/config/eternaltd/builtin/eternaltd_custom_models.zip")) {
    towers.push_back(model);
  }
  return towers;
}

void build_100_models(benchmark::State& state) {
  const rampart::test::ScratchFolder data;
  const auto files = samples();
  for (std::size_t index = 0; index < model_count; ++index) {
    rampart::write_file(data.path / "models" / (std::to_string(index) + ".bbmodel"),
                        files[index % files.size()]);
  }
  for ([[maybe_unused]] const auto round : state) {
    const models::Library library = models::load_library(data.path);
    if (library.rigs.size() != model_count) return state.SkipWithError("a model was skipped");
    rampart::write_file(data.path / "models.zip", library.zip);
    state.counters["zip_bytes"] = packs::mix({{"models", data.path / "models.zip"}}, {}).zip.size();
    state.counters["cubes"] = library.cubes;
  }
}
BENCHMARK(build_100_models)->Unit(benchmark::kMillisecond);

}  // namespace
