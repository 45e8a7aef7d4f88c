#include "loading.hpp"
#include "plugins/api/files.hpp"
#include "plugins/api/saved_worlds.hpp"
#include "plugins/api/zip.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test {
namespace {

std::string region_with(const std::string& state) {
  SavedWorld world;
  world.add({}, floor_chunk(state));
  return read_file(world.path() / "region/r.0.0.mca");
}

std::string spawn_override(int x) {
  const Value spawn = compound({{"pos", int_array({x, 1, 3})}});
  return gzip(file_of(compound({{"data", compound({{"spawn", spawn}})}})));
}

/// A folder in which an operator keeps worlds.
struct Worlds : SavedWorld {
  explicit Worlds(const ZipFiles& files) {
    for (const auto& [name, bytes] : files) write(name, bytes);
  }
  WorldFolder named(const char* name) const { return {find_saved_world(path(), name).value()}; }
  Blueprint load(const char* name) const {
    return server::read_world_folder(named(name)).blueprint;
  }
};

TEST_CASE(
    "a world of Paper 26.1 is found by its name and has its own spawn, however it was copied") {
  for (const std::string folder :
       {"lobby", "Lobby/lobby", "world/dimensions/minecraft/lobby", "dimensions/minecraft/lobby",
        "minecraft/lobby", "lobby/dimensions/minecraft/lobby", "lobby/dimensions/minecraft/old",
        "lobby/world/dimensions/minecraft/lobby", "lobby/minecraft/lobby"}) {
    CAPTURE(folder);
    Worlds worlds{{{folder + "/region/r.0.0.mca", region_with("clay")},
                   {folder + "/data/paper/level_overrides.dat", spawn_override(9)}}};
    if (folder.ends_with("dimensions/minecraft/lobby")) {
      worlds.write(folder + "/../overworld/region/r.0.0.mca", region_with("dirt"));
      worlds.write(folder + "/../../../level.dat",
                   level_dat({{"SpawnX", 1}, {"SpawnY", 1}, {"SpawnZ", 1}}));
    }
    const Blueprint world = worlds.load("lobby");
    CHECK(world.at({}) == Block::clay);
    CHECK(world.spawn.position == Vec3{9.5, 1, 3.5});
  }
}

TEST_CASE("a whole world of Paper's gives its overworld, and a note of the others") {
  const Worlds worlds{
      {{"world/dimensions/minecraft/overworld/region/r.0.0.mca", region_with("dirt")},
       {"world/dimensions/minecraft/lobby/region/r.0.0.mca", region_with("clay")}}};
  const server::LoadedWorld world = server::read_world_folder(worlds.named("world"));
  CHECK(world.blueprint.at({}) == Block::dirt);
  CHECK(world.notes.at(0) ==
        "dimensions/minecraft/overworld/region is read, and not other worlds such as "
        "dimensions/minecraft/lobby/region");
  CHECK(refusal_of({worlds.path() / "world", Environment::nether}).ends_with("environment right?"));
  CHECK(saved_worlds_in(worlds.path()) == Lines{"lobby", "overworld", "world"});
}

TEST_CASE("a world may be nested, zipped, a schematic or its region files alone") {
  const std::string clay = region_with("clay"), dirt = region_with("dirt");
  const std::string built = gzip(schematic(2, {1, 1, 1}, {"clay"}));
  const std::string zipped = write_zip(
      {{"My map/region/r.0.0.mca", clay}, {"__MACOSX/My map/region/r.0.0.mca", "litter"}});
  const ZipFiles ways[] = {
      {{"map/My map v2/region/r.0.0.mca", clay}},
      {{"map/r.0.0.mca", clay}},
      {{"map/region/r.0.0.mca", clay}, {"map/backup/region/r.0.0.mca", dirt}},
      {{"map/map/region/r.0.0.mca", clay}, {"map/other/region/r.0.0.mca", dirt}},
      {{"map/region/r.0.0.mca", clay}, {"map.zip", "was unpacked"}},
      {{"Map.ZIP", zipped}},
      {{"map/download.zip", zipped}},
      {{"map.schem", built}, {"map/datapacks/a.txt", ""}},
      {{"map.zip", write_zip({{"files/final.schem", built}})}}};
  for (const ZipFiles& files : ways) {
    CAPTURE(files.begin()->first, files.size());
    CHECK(Worlds{files}.load("map").at({}) == Block::clay);
  }
}

TEST_CASE("a name without a world finds nothing, and one with two names both") {
  const Worlds worlds{{{"world/datapacks/a.zip", ""}, {"map.zip", ""}, {"map.schem", ""}}};
  CHECK_FALSE(find_saved_world(worlds.path(), "world"));
  CHECK_FALSE(find_saved_world(worlds.path() / "world", "../map"));
  CHECK_THROWS_WITH(find_saved_world(worlds.path(), "map"),
                    "both " + (worlds.path() / "map.schem").string() + " and " +
                        (worlds.path() / "map.zip").string() +
                        " could be the world 'map'; rename or remove one");
  CHECK(find_saved_world(worlds.path(), "map.zip") == worlds.path() / "map.zip");
}

TEST_CASE("what is no world, or more than one, is refused with the cause") {
  const std::pair<ZipFiles, const char*> cases[] = {
      {{{"map/a/region/r.0.0.mca", ""}, {"map/b/region/r.0.0.mca", ""}},
       ": it has more than one world, such as a/region and b/region;"},
      {{{"map/a.schem", ""}, {"map/b.schem", ""}},
       ": it has more than one world, such as a.schem and b.schem;"},
      {{{"map/level.dat", ""}, {"map/db/1.ldb", ""}}, ": db/1.ldb is of Bedrock Edition"},
      {{{"map/level.dat", ""}}, ": it has no region files and no .schem file"},
      {{{"map.litematic", ""}}, ": it is in Litematica's format"},
      {{{"map.zip", "text"}}, ": Not a zip archive"},
      {{{"map.zip", write_zip({{"inner.zip", ""}})}}, ": inner.zip is a zip within another"}};
  for (const auto& [files, cause] : cases) {
    const std::string refusal = refusal_of(Worlds{files}.named("map"));
    CAPTURE(refusal);
    CHECK(refusal.starts_with(cause));
  }
}

TEST_CASE("a zip that says it unpacks to too much is refused before it is unpacked") {
  const auto claiming = [](std::uint32_t size) {
    std::string zip = write_zip({{"region/r.0.0.mca", "small"}});
    const std::string bytes = big_endian(size);
    // The size is 24 bytes into the file's entry of the index, with its lowest byte first.
    zip.replace(zip.find("PK\1\2") + 24, 4, std::string{bytes.rbegin(), bytes.rend()});
    return refusal_of(Worlds{{{"map.zip", zip}}}.named("map"));
  };
  CHECK(claiming(3000U << 20) == ": it unpacks to more than 2048 MiB");
  CHECK(claiming(129 << 20) == "/region/r.0.0.mca: it is over the limit of 128 MiB");
}

TEST_CASE("a build far from the spawn is found, and a check names what lies outside it") {
  SavedWorld world;
  world.add({100, 0}, floor_chunk("clay"));
  world.add({200, 0}, floor_chunk("dirt"));
  const server::LoadedWorld loaded =
      server::read_world_folder({world.path()}, server::Reading::whole);
  CHECK(loaded.blueprint.at(block_containing(loaded.blueprint.spawn.position - Vec3{0, 1, 0})) ==
        Block::clay);
  CHECK(loaded.notes.at(0).ends_with("saved chunks outside it: 1"));
}

TEST_CASE("a check reads the streamed part of an area too") {
  SavedWorld world;
  world.add({}, floor_chunk("clay"));
  world.add({40, 0}, floor_chunk("mod:pipe"));
  const WorldFolder wide{world.path(), {}, {{-9000, -9000, 9000, 9000}}};
  CHECK(server::read_world_folder(wide).warnings.empty());
  CHECK(server::read_world_folder(wide, server::Reading::whole).warnings ==
        Lines{"the unknown block 'mod:pipe' is shown as stone"});
}

}  // namespace
}  // namespace rampart::test
