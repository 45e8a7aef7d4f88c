#include <random>

#include "loading.hpp"
#include "plugins/api/files.hpp"
#include "server/maps/anvil/decompressor.hpp"
#include "server/maps/loading/world_reader.hpp"
#include "server/maps/world_template.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test {
namespace {

using protocol::Tag;
using server::LoadedWorld;

constexpr WorldFolder::Area first_chunk{0, 0, 15, 15};

LoadedWorld load(const SavedWorld& world, std::optional<WorldFolder::Area> area = first_chunk,
                 Environment environment = Environment::overworld) {
  return server::read_world_folder({world.path(), environment, area});
}

LoadedWorld load_chunk(const std::string& nbt) {
  SavedWorld world;
  world.add({}, nbt);
  return load(world);
}

/// With the world's folder cut off.
std::string error_of(const SavedWorld& world, std::optional<WorldFolder::Area> area = first_chunk,
                     Environment environment = Environment::overworld) try {
  load(world, area, environment);
  return "no error";
} catch (const std::runtime_error& error) {
  const std::string text = error.what();
  REQUIRE(text.starts_with(world.path().string()));
  return text.substr(world.path().string().size());
}

std::string error_of_chunk(int compression, std::string_view bytes) {
  SavedWorld world;
  world.add_packed({}, compression, bytes);
  const std::string error = error_of(world), place = "/region/r.0.0.mca, chunk 0,0: ";
  return error.starts_with(place) ? error.substr(place.size()) : error;
}

std::string chunk_of(const Lines& states) {
  return chunk({{"sections", list({section(0, states)})}});
}

Lines first_blocks(const LoadedWorld& world, int count) {
  Lines states;
  for (int x = 0; x < count; ++x) states.push_back(world.blueprint.at({x, 0, 0}).to_string());
  return states;
}

TEST_CASE("a chunk is read in every compression, in its region or in a file of its own") {
  const std::string nbt = chunk_of({"gold_block"});
  const std::string packings[] = {gzip(nbt), zlib(nbt), nbt, lz4_stream(nbt)};
  for (int type = 1; type <= 4; ++type) {
    CAPTURE(type);
    SavedWorld world;
    world.add_packed({0, 0}, type, packings[type - 1]);
    world.add_packed({-1, 0}, 128 + type, "");
    world.write("region/c.-1.0.mcc", packings[type - 1]);
    const Blueprint blueprint = load(world, {{-16, 0, 15, 15}}).blueprint;
    CHECK(blueprint.at({0, 0, 0}) == Block::gold_block);
    CHECK(blueprint.at({-16, 0, 0}) == Block::gold_block);
  }
}

TEST_CASE("a stream that lz4-java 1.8.0 wrote is unpacked, and refused once a byte changes") {
  using namespace std::string_literals;
  std::string stream =
      "LZ4Block\x20\x0c\0\0\0\x40\0\0\0\x7e\x03\xd5\x05\x2f"
      "ab\x02\0\x26\x50"
      "babab"
      "LZ4Block\x10\x07\0\0\0\x07\0\0\0\x0e\xa6\x49\x09rampart"
      "LZ4Block\x10\0\0\0\0\0\0\0\0\0\0\0\0"s;
  server::anvil::Decompressor decompressor;
  const auto unpack = [&] {
    return std::string(protocol::text_of(
        decompressor.unpack(server::anvil::Compression::lz4, protocol::bytes_of(stream))));
  };
  std::string expected;
  while (expected.size() < 64) expected += "ab";
  CHECK(unpack() == expected + "rampart");
  stream[stream.find("rampart")] = 'R';
  CHECK_THROWS_WITH(unpack(), "its LZ4 data is corrupt");
}

TEST_CASE("each environment is found in the old and the new layout, the new one first") {
  const std::tuple<Environment, std::string, std::string> layouts[] = {
      {Environment::overworld, "region", "dimensions/minecraft/overworld/region"},
      {Environment::nether, "DIM-1/region", "dimensions/minecraft/the_nether/region"},
      {Environment::end, "DIM1/region", "dimensions/minecraft/the_end/region"}};
  for (const auto& [environment, old, current] : layouts) {
    SavedWorld world;
    world.add({}, chunk_of({"dirt"}), old);
    CHECK(first_blocks(load(world, first_chunk, environment), 1) == Lines{"dirt"});
    world.add({}, chunk_of({"clay"}), current);
    CHECK(first_blocks(load(world, first_chunk, environment), 1) == Lines{"clay"});
    CHECK(load(world, first_chunk, environment).blueprint.environment == environment);
  }
  SavedWorld nether;
  nether.add({}, chunk_of({"dirt"}), "DIM-1/region");
  CHECK(load(nether, first_chunk, Environment::end).warnings ==
        Lines{"it has no DIM1/region, so the End is read from DIM-1/region"});
  CHECK(error_of(nether) ==
        ": it has neither region nor dimensions/minecraft/overworld/region; is the environment "
        "right?");
}

TEST_CASE("only the area is read, to the block") {
  SavedWorld world;
  world.add({0, 0}, chunk_of(Lines(4096, "stone")));
  world.add_packed({1, 0}, 2, "corrupt");
  world.write("region/r.-1.0.mca", "");
  const Blueprint blueprint = load(world, {{3, 9, -20, 2}}).blueprint;
  for (int z = 0; z < 16; ++z) {
    Lines row, expected;
    for (int x = 0; x < 16; ++x) {
      row.push_back(blueprint.at({x, 15, z}).to_string());
      expected.emplace_back(x <= 3 && z >= 2 && z <= 9 ? "stone" : "air");
    }
    CHECK(row == expected);
  }
}

TEST_CASE("an unfinished chunk stays empty, unless an upgrade only set it back") {
  const Value stone = list({section(0, {"stone"})});
  const auto set_back = [&](const char* status) {
    return chunk({{"sections", stone},
                  {"Status", "empty"},
                  {"below_zero_retrogen", compound({{"target_status", status}})}});
  };
  SavedWorld world;
  world.add({0, 0}, chunk({{"sections", stone}, {"Status", "minecraft:carvers"}}));
  world.add({1, 0}, set_back("noise"));
  world.add({2, 0}, set_back("heightmaps"));
  world.add({3, 0}, set_back("minecraft:spawn"));
  const LoadedWorld loaded = load(world, {{0, 0, 63, 15}});
  for (int x = 0; x < 4; ++x) CHECK(loaded.blueprint.at({16 * x, 0, 0}).is_air() == (x < 2));
  CHECK(loaded.warnings ==
        Lines{"chunks that the game had not finished generating are left empty: 2"});
  CHECK(error_of(world) == ": it has no finished chunk between x=0 z=0 and x=15 z=15");
}

TEST_CASE("renamed blocks and changed properties become today's") {
  const LoadedWorld world =
      load_chunk(chunk_of({"grass", "grass_path", "chain[axis=x,waterlogged=true]",
                           "cauldron[level=0]", "cauldron[level=2]", "lantern[hanging=true]",
                           "torchflower_crop[age=2]", "creaking_heart[axis=z,active=true]"}));
  CHECK(first_blocks(world, 8) ==
        Lines{"short_grass", "dirt_path", "iron_chain[axis=x,waterlogged=true]", "cauldron",
              "water_cauldron[level=2]", "lantern[hanging=true,waterlogged=false]", "torchflower",
              "creaking_heart[axis=z,creaking_heart_state=awake,natural=false]"});
  CHECK(world.warnings.empty());
}

TEST_CASE("what is unknown is replaced, with one warning for each name") {
  const Members biome{{"biomes", compound({{"palette", list({"mod:marsh"})}})}};
  const LoadedWorld world =
      load_chunk(chunk({{"sections", list({section(0,
                                                   {"mod:pipe[open=true]", "mod:pipe[open=false]",
                                                    "mod:dirt", "oak_log[axis=w]", "two\nlines"},
                                                   biome),
                                           section(1, {"mod:pipe"}, biome)})}}));
  CHECK(first_blocks(world, 4) == Lines{"stone", "stone", "stone", "oak_log[axis=y]"});
  CHECK(world.warnings == Lines{"the unknown block 'mod:pipe' is shown as stone",
                                "the unknown block 'mod:dirt' is shown as stone",
                                "the block oak_log has no axis=w, which is ignored",
                                "the unknown block 'two?lines' is shown as stone",
                                "the unknown biome 'mod:marsh' is shown as plains"});
}

TEST_CASE("a section of light alone is passed over, and blocks out of the world give a warning") {
  const Value light = compound(
      {{"Y", -5}, {"SkyLight", {Tag::byte_array, big_endian(2048) + std::string(2048, '\0')}}});
  CHECK(load_chunk(chunk({{"sections", list({light, section(-4, {"stone"})})}})).warnings.empty());
  const LoadedWorld tall =
      load_chunk(chunk({{"sections", list({section(19, {"stone"}), section(20, {"stone"})})}}));
  CHECK(tall.blueprint.sections().size() == 1);
  CHECK(tall.warnings == Lines{"blocks below y=-64 or above y=319 are left out"});
}

TEST_CASE("biomes take as few bits as their palette needs") {
  for (const auto& [count, bits] : {std::pair{1, 1}, {2, 1}, {3, 2}, {5, 3}, {9, 4}, {64, 6}}) {
    std::vector<Value> palette;
    std::vector<int> entries;
    Blueprint::Biomes expected;
    for (int place = 0; place < count; ++place)
      palette.emplace_back("minecraft:" + std::string(names_of<Biome>()[place]));
    for (int cell = 0; cell < 64; ++cell)
      expected[cell] = static_cast<Biome>(entries.emplace_back(cell % count));
    Members biomes{{"palette", list(palette)}};
    if (count > 1) biomes.emplace_back("data", packed(entries, bits));
    const LoadedWorld world =
        load_chunk(chunk({{"sections", list({section(2, {}, {{"biomes", compound(biomes)}})})}}));
    CHECK(world.blueprint.biomes.at({0, 2, 0}) == expected);
  }
}

TEST_CASE("the numbered biomes of 1.16 become today's, and reach the ends of the taller world") {
  std::vector<std::int32_t> numbers(1024, /*desert_hills*/ 17);
  numbers[1] = /*mountains*/ 3;
  numbers[5 * 16 + 2 * 4 + 3] = /*snowy_tundra*/ 12;
  const Value level = compound({{"Status", "full"}, {"Biomes", int_array(numbers)}});
  const auto biomes =
      load_chunk(file_of(compound({{"DataVersion", 2566}, {"Level", level}}))).blueprint.biomes;
  CHECK(biomes.at({0, 0, 0})[1] == Biome::windswept_hills);
  CHECK(biomes.at({0, 1, 0})[16 + 2 * 4 + 3] == Biome::snowy_plains);
  CHECK(biomes.at({0, -4, 0})[48 + 1] == Biome::windswept_hills);
  CHECK(biomes.at({0, 19, 0})[63] == Biome::desert);
}

TEST_CASE("the spawn and the time come from the world, in the old and the new form") {
  SavedWorld world;
  world.add({0, 0}, chunk_of(Lines(3 * 256, "stone")));
  world.add({16, 0}, chunk_of(Lines(16, "stone")));

  world.write("level.dat", level_dat({{"SpawnX", 2},
                                      {"SpawnY", 0},
                                      {"SpawnZ", 5},
                                      {"DayTime", 42'000},
                                      {"WorldGenSettings", "odd"}}));
  const Blueprint old = load(world, std::nullopt).blueprint;
  CHECK(old.spawn.position == Vec3{2.5, 3, 5.5});
  CHECK(old.time_of_day == 18'000);
  CHECK(old.at({2 + 255, 0, 0}) == Block::stone);
  CHECK(old.at({2 + 256, 0, 0}).is_air());

  const Value east{Tag::float32, big_endian(std::bit_cast<std::uint32_t>(-90.0F))};
  world.write("level.dat",
              level_dat({{"spawn", compound({{"pos", int_array({12, 70, 1})}, {"yaw", east}})}}));
  const Value clocks = compound({{"minecraft:overworld", compound({{"total_ticks", 1000}})}});
  world.write("data/minecraft/world_clocks.dat", gzip(file_of(compound({{"data", clocks}}))));
  CHECK(load(world).blueprint.spawn == Location{{12.5, 3, 1.5}, {-90, 0}});
  CHECK(load(world).blueprint.time_of_day == 1000);
  CHECK(load(world, {{0, 0, 8, 8}}).blueprint.spawn.position == Vec3{4.5, 3, 4.5});
}

TEST_CASE("corrupt data gets an error that names the file, the chunk and the cause") {
  const std::string nbt = chunk_of({"stone"});
  const auto with_blocks = [](const Value& data) {
    const Value blocks =
        compound({{"palette", list({state("air"), state("dirt")})}, {"data", data}});
    return chunk({{"sections", list({compound({{"Y", 0}, {"block_states", blocks}})})}});
  };
  CHECK(error_of_chunk(2, zlib(nbt).substr(0, 40)) == "its compressed data is corrupt");
  CHECK(error_of_chunk(4, lz4_stream(nbt).substr(0, 40)) == "its LZ4 data is corrupt");
  CHECK(error_of_chunk(127, nbt) == "its compression, type 127, is none of vanilla's");
  CHECK(error_of_chunk(130, "") == "c.0.0.mcc is missing");
  CHECK(error_of_chunk(3, nbt.substr(0, 99)) == "its NBT is cut short");
  CHECK(error_of_chunk(3, chunk({{"a", {Tag::int64_array, big_endian(-1)}}})) ==
        "its NBT is cut short");
  CHECK(error_of_chunk(3, chunk({{"a", {Tag{13}, ""}}})) ==
        "its NBT has a tag of the unknown type 13");
  CHECK(error_of_chunk(3, with_blocks(packed({1}, 4))) ==
        "a section lacks the 256 longs that its palette of 2 needs");
  CHECK(error_of_chunk(3, with_blocks(packed(std::vector(4096, 2), 4))) ==
        "a section points past its palette");
  const Value short_ids = compound({{"Y", 0}, {"Blocks", byte_array("short")}});
  CHECK(error_of_chunk(3, numbered_chunk({}, {{"Sections", list({short_ids})}})) ==
        "a section lacks the ids or the data values of its 4096 blocks");

  SavedWorld world;
  world.write("region/r.0.0.mca", big_endian(9 << 8 | 1));
  CHECK(error_of(world) == "/region/r.0.0.mca, chunk 0,0: the file is cut short");
  world.write("region/r.0.0.mca", big_endian(1 << 8 | 1));
  CHECK(error_of(world) == "/region/r.0.0.mca, chunk 0,0: it lies within the file's header");
  world.write("level.dat", "not gzip");
  CHECK(error_of(world) == "/level.dat: its compressed data is corrupt");
}

TEST_CASE("what is past a limit is refused") {
  const std::string too_much((32 << 20) + 1, '\0');
  CHECK(error_of_chunk(1, gzip(too_much)) == "it is over the limit of 32 MiB");
  CHECK(error_of_chunk(4, lz4_stream(too_much)) == "it is over the limit of 32 MiB");
  Value deep = 0;
  for (int depth = 0; depth < 512; ++depth) deep = list({deep});
  CHECK(error_of_chunk(3, chunk({{"a", deep}})) == "its NBT nests deeper than the limit of 512");
  const Value many{Tag::list, '\x0a' + big_endian(1'000'000) + std::string(1'000'000, '\0')};
  CHECK(error_of_chunk(3, chunk({{"a", many}})) ==
        "its NBT has more tags than the limit of 1000000");

  SavedWorld world;
  world.add({}, chunk_of({"stone"}));
  CHECK(error_of(world, {{INT32_MIN, 0, INT32_MAX, 0}}) ==
        ": the area lies beyond the world border");
}

TEST_CASE("of an area over 512 blocks a side, the middle is read at once and the rest on demand") {
  SavedWorld world;
  world.add({}, chunk_of({"stone"}));
  world.add({40, 0}, chunk_of({"dirt", "clay"}));
  CHECK_FALSE(load(world, {{-255, 0, 256, 9}}).blueprint.generator);
  const Blueprint large = load(world, {{-640, 0, 640, 9}}).blueprint;
  CHECK(large.at({0, 0, 0}) == Block::stone);
  CHECK(large.at({640, 0, 0}).is_air());
  ChunkDraft middle{{0, 0}}, edge{{40, 0}};
  for (ChunkDraft* draft : {&middle, &edge}) large.generator.value().draw(*draft);
  CHECK(middle.drawn().sections().empty());
  CHECK(edge.at({640, 0, 0}) == Block::dirt);
  CHECK(edge.at({641, 0, 0}).is_air());
}

TEST_CASE("a chunk with any bytes changed is read or refused, and never crashes") {
  const Value side =
      compound({{"messages", list({compound({{"text", "a"}, {"extra", list({"b"})}})})}});
  const Value sign = compound({{"id", "sign"}, {"x", 0}, {"y", 0}, {"z", 0}, {"front_text", side}});
  const Value blocks = compound({{"palette", list({state("oak_sign[rotation=3]")})}});
  const std::string sound =
      chunk({{"sections", list({compound({{"Y", 0}, {"block_states", blocks}})})},
             {"block_entities", list({sign})}});
  std::mt19937 random(5);
  int read = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string damaged = sound;
    for (int change = 0; change <= round % 3; ++change)
      damaged[random() % damaged.size()] = static_cast<char>(random() % 16);
    read += error_of_chunk(3, damaged) == "no error" ? 1 : 0;
  }
  CHECK(read > 0);
  CHECK(read < 1000);
}

TEST_CASE("a flat world that Paper 26.2 saved is read, and its unfinished chunk is not",
          "[.reference]") {
  SavedWorld world;
  world.write("level.dat", read_file(samples_folder() / "26.2/level.dat"));
  const std::string regions = "dimensions/minecraft/overworld/region";
  world.add({0, 0}, read_file(samples_folder() / "26.2/chunk-flat-0.0.nbt"), regions);
  world.add({1, 0}, read_file(samples_folder() / "26.2/chunk-normal-0.0.nbt"), regions);
  const Blueprint blueprint = load(world, std::nullopt).blueprint;
  CHECK(blueprint.spawn.position == Vec3{0.5, -60, 0.5});
  CHECK(blueprint.sections().size() == 1);
  Lines column;
  for (int y = -64; y <= -60; ++y) column.push_back(blueprint.at({7, y, 7}).to_string());
  CHECK(column == Lines{"bedrock", "dirt", "dirt", "grass_block[snowy=false]", "air"});
}

}  // namespace
}  // namespace rampart::test
