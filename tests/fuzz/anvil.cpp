#include <cmath>

#include "plugins/api/files.hpp"
#include "plugins/api/zip.hpp"
#include "server/maps/loading/world_reader.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/unit/anvil/saved_world.hpp"

// The input is one part of a world folder whose other parts are sound.
namespace rampart::fuzz {
namespace {

using namespace test;

/// `level` and `clocks` are NBT that is yet to be gzipped. `region` is a file without the zeros
/// between its first entry and its third sector. `external` is a compression and a `.mcc` file.
/// `zip` is a whole world.
enum class Part : std::uint8_t { level_file, level, clocks, region, external, zip };

std::string stone_chunk() {
  const Value blocks = compound({{"palette", list({state("stone")})}});
  return chunk({{"sections", list({compound({{"Y", 4}, {"block_states", blocks}})})}});
}

std::string region_of(char compression, const std::string& bytes) {
  return big_endian(2 << 8 | 1) + big_endian(bytes.size() + 1) + compression + bytes;
}

std::string padded(std::string region) {
  if (region.size() > 4) region.insert(4, 2 * 4096 - 4, '\0');
  return region;
}

void write_region(const std::filesystem::path& world, std::string region) {
  write_file(world / "region/r.0.0.mca", padded(std::move(region)));
}

void write_world(const std::filesystem::path& world, Part part, std::string_view bytes) {
  const auto level = world / "level.dat", clocks = world / "data/minecraft/world_clocks.dat",
             external = world / "region/c.0.0.mcc";
  for (const auto& file : {level, clocks, external}) std::filesystem::remove(file);
  static const std::string sound_region = region_of(3, stone_chunk());
  switch (part) {
    case Part::level_file:
      write_file(level, bytes);
      break;
    case Part::level:
      write_file(level, gzip(bytes));
      break;
    case Part::clocks:
      write_file(clocks, gzip(bytes));
      break;
    case Part::region:
      return write_region(world, std::string{bytes});
    case Part::external:
      write_region(world, region_of(static_cast<char>(128 + take_choice(bytes, 128)), ""));
      return write_file(external, bytes);
    case Part::zip:
      return write_file(world / "world.zip", bytes);
  }
  write_region(world, sound_region);
}

}  // namespace

bool accepts(std::string_view input) {
  const auto part = static_cast<Part>(take_choice(input, 6));
  write_world(scratch_folder(), part, input);
  WorldFolder folder{.path = part == Part::zip ? scratch_folder() / "world.zip" : scratch_folder()};
  // Without an area, the spawn in level.dat says what to read.
  if (part != Part::level) folder.area = {0, 0, 15, 15};
  const auto world =
      unless_refused<std::runtime_error>([&] { return server::read_world_folder(folder); });
  if (!world) return false;
  const Blueprint& blueprint = world->blueprint;
  expect(blueprint.time_of_day >= 0 && blueprint.time_of_day < 24000, "the time is within a day");
  const auto [position, rotation] = blueprint.spawn;
  expect(std::isfinite(rotation.yaw) && std::isfinite(rotation.pitch), "the angles are numbers");
  expect(position.y >= -64 && position.y < 320, "the spawn is within the dimension");
  return true;
}

std::vector<std::string> seeds() {
  const auto level = [](const Members& data) {
    return file_of(compound({{"Data", compound(data)}}));
  };
  const Value angle{protocol::Tag::float32, big_endian(0x42b40000)};
  const std::string old_level =
      level({{"SpawnX", 1}, {"SpawnY", 70}, {"SpawnZ", 2}, {"SpawnAngle", angle}, {"DayTime", -5}});
  const Value clock = compound({{"minecraft:overworld", compound({{"total_ticks", 30000}})}});
  const std::string stone = stone_chunk();
  return {
      with_choice(Part::level_file, gzip(old_level)),
      with_choice(Part::level, old_level),
      with_choice(Part::level,
                  level({{"spawn", compound({{"pos", int_array({1, 70, 2})}, {"pitch", angle}})}})),
      with_choice(Part::clocks, file_of(compound({{"data", clock}}))),
      with_choice(Part::region, region_of(1, gzip(stone))),
      with_choice(Part::region, region_of(2, zlib(stone))),
      with_choice(Part::region, region_of(3, stone)),
      with_choice(Part::region, region_of(4, lz4_stream(stone))),
      with_choice(Part::zip, write_zip({{"a/level.dat", gzip(old_level)},
                                        {"a/region/r.0.0.mca", padded(region_of(3, stone))}})),
      with_choice(Part::external, with_choice(4, lz4_stream(stone)))};
}

}  // namespace rampart::fuzz
