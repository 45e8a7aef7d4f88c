#include "loading.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::test {
namespace {

/// The schematic is in a folder that is deleted with the object.
struct SchematicFile {
  SavedWorld folder;
  WorldFolder world{folder.path() / "a.schem"};

  explicit SchematicFile(const std::string& nbt) { folder.write("a.schem", gzip(nbt)); }
  server::LoadedWorld load() const { return server::read_world_folder(world); }
};

/// A floor of 5 by 4, with a sign in the layer above it at x=1 and z=3.
Lines plaza() {
  Lines states(20, "minecraft:stone");
  states.resize(40, "minecraft:air");
  states[20 + 3 * 5 + 1] = "minecraft:oak_sign[rotation=3]";
  return states;
}

TEST_CASE("a schematic of either version stands where WorldEdit copied it") {
  const Value text = compound({{"messages", list({R"("Hi")"})}});
  const Value place = int_array({1, 1, 3});
  const auto stand_at = [](const std::vector<double>& position) {
    return list({compound({{"Id", "minecraft:armor_stand"}, {"Pos", doubles(position)}})});
  };
  const std::string files[] = {
      schematic(2, {5, 2, 4}, plaza(),
                {{"Offset", int_array({-17, 70, 100})},
                 {"Metadata", compound({{"WEOffsetX", -3}, {"WEOffsetY", -1}, {"WEOffsetZ", -1}})},
                 {"Entities", stand_at({-16.5, 71, 102})}},
                {compound({{"Id", "minecraft:sign"}, {"Pos", place}, {"front_text", text}})}),
      schematic(3, {5, 2, 4}, plaza(),
                {{"Offset", int_array({-3, -1, -1})},
                 {"Metadata",
                  compound({{"WorldEdit", compound({{"Origin", int_array({-14, 71, 101})}})}})},
                 {"Entities", stand_at({0.5, 1, 2})}},
                {compound({{"Id", "minecraft:sign"},
                           {"Pos", place},
                           {"Data", compound({{"front_text", text}})}})})};
  for (const std::string& file : files) {
    const auto [world, warnings, notes] = SchematicFile{file}.load();
    CHECK(warnings.empty());
    CHECK(world.at({-17, 70, 100}) == Block::stone);
    CHECK(world.at({-13, 70, 103}) == Block::stone);
    CHECK(world.at({-12, 70, 103}).is_air());
    CHECK(world.at({-16, 71, 103}).get("rotation") == "3");
    CHECK(std::get<block_detail::Sign>(world.details.at({-16, 71, 103})).front.lines[0].plain() ==
          "Hi");
    CHECK(world.entities.at(0).location.position == Vec3{-16.5, 71, 102});
    CHECK(world.spawn.position == Vec3{-13.5, 71, 101.5});
  }
}

TEST_CASE("a schematic that was copied from a corner has its spawn on the floor, not on a roof") {
  Lines house(25, "stone");
  house.resize(100, "air");
  house.resize(125, "oak_planks");
  house[112] = "glowstone";
  const server::LoadedWorld world = SchematicFile{schematic(3, {5, 5, 5}, house)}.load();
  CHECK(world.blueprint.spawn.position == Vec3{2.5, 65, 2.5});
  CHECK(world.notes == Lines{"players arrive at x=2.5 y=65 z=2.5"});
}

TEST_CASE("a schematic is moved into its dimension's heights, and cut to the area") {
  SchematicFile file{schematic(2, {5, 2, 4}, plaza(), {{"Offset", int_array({0, -60, 0})}})};
  file.world.environment = Environment::nether;
  file.world.area = {0, 0, 2, 9};
  const Blueprint world = file.load().blueprint;
  CHECK(world.at({2, 0, 0}) == Block::stone);
  CHECK(world.at({3, 0, 0}).is_air());

  SchematicFile tower{schematic(2, {1, 400, 1}, Lines(400, "stone"))};
  tower.world.area = {0, 0, 0, 0};
  CHECK(tower.load().warnings == Lines{"blocks below y=-64 or above y=319 are left out"});
}

TEST_CASE("a schematic's palette may need two bytes, and have old or unknown names") {
  Lines states;
  for (int number = 0; number < 200; ++number)
    states.push_back("mod:b" + std::to_string(number % 150));
  states.insert(states.end(), {"minecraft:grass_path", "minecraft:gold_block"});
  const server::LoadedWorld loaded = SchematicFile{schematic(3, {202, 1, 1}, states)}.load();
  CHECK(loaded.blueprint.at({200, 64, 0}) == Block::dirt_path);
  CHECK(loaded.blueprint.at({201, 64, 0}) == Block::gold_block);
  CHECK(loaded.warnings.size() == 150);
}

TEST_CASE("a schematic's biomes are read by column or by block") {
  const Value palette = compound({{"minecraft:plains", 0}, {"minecraft:mountains", 1}});
  const Value data = byte_array(std::string{0, 0, 0, 0, 1});
  const Lines floor(5, "stone");
  const auto columns = SchematicFile{schematic(2, {5, 1, 1}, floor,
                                               {{"BiomePalette", palette}, {"BiomeData", data}})}
                           .load()
                           .blueprint.biomes;
  CHECK(columns.at({0, 19, 0})[48] == Biome::plains);
  CHECK(columns.at({0, 19, 0})[49] == Biome::windswept_hills);
  const auto blocks =
      SchematicFile{schematic(3, {5, 1, 1}, floor,
                              {{"Biomes", compound({{"Palette", palette}, {"Data", data}})}})}
          .load()
          .blueprint.biomes;
  CHECK(blocks.size() == 1);
  CHECK(blocks.at({0, 4, 0})[1] == Biome::windswept_hills);
}

TEST_CASE("a schematic that is corrupt, foreign or too large is refused with the cause") {
  const auto refusal = [](const std::string& nbt) { return refusal_of(SchematicFile{nbt}.world); };
  const auto with_data = [](const std::string& bytes) {
    return schematic(2, {1, 1, 1}, {"stone"}, {{"BlockData", byte_array(bytes)}});
  };
  CHECK(refusal(schematic(2, {2, 2, 2}, {"stone"})) == ": its data is shorter than its size says");
  CHECK(refusal(with_data("\x05")) == ": its data points past its palette");
  CHECK(refusal(with_data(std::string(9, '\xff'))) == ": its data has a number that is too long");
  CHECK(refusal(schematic(4, {1, 1, 1}, {"stone"})) ==
        ": its version is 4, and only 1 to 3 are read");
  CHECK(refusal(schematic(3, {65535, 1, 1}, {"stone"}))
            .starts_with(": its size of 65535x1x1 is over"));
  CHECK(refusal(schematic(3, {999, 999, 999}, {"stone"}))
            .ends_with("120 million blocks; paste it into a world"));
  CHECK(refusal(file_of(compound({{"Materials", "Alpha"}})))
            .starts_with(": it is in MCEdit's format"));
  CHECK(refusal(schematic(3, {1, 1, 1}, {"air"})).starts_with(": it has no ground to stand on"));
}

}  // namespace
}  // namespace rampart::test
