#include "server/maps/lighting.hpp"

#include "saved_world.hpp"
#include "server/maps/anvil/storage.hpp"
#include "server/maps/loading/world_reader.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test {
namespace {

using server::Box;
using server::Lighting;
using server::LightSource;

BlockState block(std::string_view text) {
  return BlockState::parse(text).value();
}

Lighting light(const Blueprint& blueprint) {
  const BlockPos first = blueprint.sections().begin()->first;
  Box sections{first, first};
  for (const auto& [section, states] : blueprint.sections()) sections.include(section);
  const server::DrawnChunks chunks{blueprint};
  return {[&](ChunkPos at) -> const auto& { return *chunks.at(at); }, sections.grown({1, 1, 1}),
          true};
}

/// Stone from 0,0,0 to 15,15,15, with a corridor along x at y=8 and z=8 that is open at neither
/// end.
Blueprint corridor() {
  Blueprint blueprint;
  blueprint.fill({0, 0, 0}, {15, 15, 15}, Block::stone);
  blueprint.fill({1, 8, 8}, {14, 8, 8}, {});
  return blueprint;
}

TEST_CASE("daylight falls through glass, is dimmed by water and is stopped by a slab") {
  const auto at_the_bottom = [](std::string_view lid) {
    Blueprint well = corridor();
    well.fill({8, 8, 8}, {8, 14, 8}, {});
    well.set({8, 15, 8}, block(lid));
    return light(well).level(LightSource::sky, {8, 8, 8});
  };
  CHECK(at_the_bottom("glass") == 15);
  CHECK(at_the_bottom("white_carpet") == 15);
  CHECK(at_the_bottom("water") == 7);
  for (const char* lid :
       {"stone", "oak_slab[type=top]", "oak_slab[type=bottom]", "oak_stairs", "snow"}) {
    CAPTURE(lid);
    CHECK(at_the_bottom(lid) == 0);
  }
}

TEST_CASE("a torch's light passes two slabs of one half, but not one of each") {
  const auto behind = [](std::string_view first, std::string_view second) {
    Blueprint blueprint = corridor();
    blueprint.set({1, 8, 8}, Block::torch);
    blueprint.set({3, 8, 8}, block(first));
    blueprint.set({4, 8, 8}, block(second));
    return light(blueprint).level(LightSource::block, {6, 8, 8});
  };
  CHECK(behind("oak_slab[type=top]", "oak_slab[type=top]") == 14 - 5);
  CHECK(behind("oak_slab[type=top]", "oak_slab[type=bottom]") == 0);
  CHECK(behind("oak_stairs[facing=north]", "air") == 14 - 5);
  CHECK(behind("oak_stairs[facing=east]", "air") == 0);
}

TEST_CASE("a cut edge is in daylight from top to bottom, which fades along a cave that it opens") {
  Blueprint blueprint = corridor();
  blueprint.set({0, 8, 8}, {});
  const Lighting lighting = light(blueprint);
  for (int y = 0; y < 16; ++y) CHECK(lighting.level(LightSource::sky, {-1, y, 8}) == 15);
  for (int x = 0; x < 15; ++x) CHECK(lighting.level(LightSource::sky, {x, 8, 8}) == 14 - x);
  CHECK(lighting.level(LightSource::sky, {7, -1, 7}) == 15 - 8);
}

struct Comparison {
  long compared = 0, wrong = 0;
};

/// Against what the game saved for the chunk's sections that hold blocks.
void compare(const server::anvil::Nbt& root, ChunkPos chunk, const Blueprint& blueprint,
             const Lighting& lighting, Comparison& result) {
  for (const auto& saved : root["Level"] ? root["Level"]["Sections"] : root["sections"]) {
    const BlockPos section{chunk.x, static_cast<int>(*saved["Y"].integer()), chunk.z};
    if (!blueprint.sections().contains(section)) continue;
    for (const auto& [source, key] :
         {std::pair{LightSource::sky, "SkyLight"}, {LightSource::block, "BlockLight"}}) {
      const protocol::Bytes theirs = saved[key].payload();
      const server::SectionLight::Levels ours = lighting.section(source, section);
      for (std::size_t pair = 0; pair < theirs.size(); ++pair) {
        result.compared += 2;
        result.wrong += ((ours[pair] ^ theirs[pair]) & 15) != 0;
        result.wrong += ((ours[pair] ^ theirs[pair]) >> 4) != 0;
      }
    }
  }
}

/// Compares the chunks whose neighbours are all there, since others have a cut edge.
Comparison compare_sample(const char* release, WorldFolder::Area area, int bottom_section) {
  SavedWorld world;
  std::filesystem::create_directory_symlink(samples_folder() / release, world.path() / "region");
  const Blueprint blueprint = server::read_world_folder({world.path(), {}, area}).blueprint;
  const Lighting lighting = light(blueprint);
  server::anvil::WorldFiles files(world.path());
  server::anvil::RegionFolder regions(files, "region");
  Comparison result;
  for (const auto& [section, states] : blueprint.sections()) {
    int neighbours = 0;
    for (int around = 0; around < 9; ++around) {
      neighbours +=
          blueprint.sections().contains(section + BlockPos{around % 3 - 1, 0, around / 3 - 1});
    }
    if (section.y != bottom_section || neighbours != 9) continue;
    const ChunkPos chunk{section.x, section.z};
    regions.visit_chunk(
        chunk, [&](const auto& root) { compare(root, chunk, blueprint, lighting, result); });
  }
  return result;
}

TEST_CASE("real terrain has the light that the game saved", "[.reference]") {
  const Comparison modern = compare_sample("1.18.2", {0, 0, 511, 511}, -4);
  CHECK(modern.compared > 50'000);
  CHECK(modern.wrong == 0);
  const Comparison old = compare_sample("1.16", {0, -512, 511, -1}, 0);
  CHECK(old.compared > 2'000'000);
  // The game left stale light round 143,11,-43: it saved level 13 inside stone there.
  CHECK(old.wrong == 48);
}

}  // namespace
}  // namespace rampart::test
