#include "server/maps/loading/schematic_reader.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/unit/anvil/saved_world.hpp"

// The input is a schematic's NBT.
namespace rampart::fuzz {

using namespace test;

bool accepts(std::string_view input) {
  constexpr server::Box box{{-40, -64, -40}, {40, 319, 40}};
  Blueprint blueprint;
  std::vector<std::string> lines;
  server::anvil::Warnings warnings(lines);
  const auto read = unless_refused<std::runtime_error>([&] {
    server::read_schematic(server::anvil::NbtDocument().parse(protocol::bytes_of(input)), box,
                           blueprint, warnings);
    return true;
  });
  for (const auto& [position, blocks] : blueprint.sections()) {
    expect(!box.within(server::blocks_of({position, position})).is_empty(),
           "no section lies outside the box");
  }
  for (const auto& [position, detail] : blueprint.details) {
    expect(box.contains(position), "no detail lies outside the box");
  }
  expect(server::all_chunks.contains(chunk_containing(block_containing(blueprint.spawn.position))),
         "the spawn is within the world");
  return read.has_value();
}

std::vector<std::string> seeds() {
  const std::vector<std::string> states{"minecraft:stone", "minecraft:oak_sign[rotation=3]"};
  const Value sign = compound({{"Id", "sign"}, {"Pos", int_array({1, 0, 0})}, {"Text1", "Hi"}});
  const Value stands = list({compound({{"Id", "armor_stand"}, {"Pos", doubles({1, 1, 0})}})});
  const Value desert = compound({{"desert", 0}}), zeros = byte_array(std::string(2, '\0'));
  const Value offset = int_array({-1, 2, 3});
  return {schematic(2, {2, 1, 1}, states,
                    {{"Offset", offset},
                     {"Metadata", compound({{"WEOffsetX", 1}, {"WEOffsetY", 2}, {"WEOffsetZ", 3}})},
                     {"Entities", stands},
                     {"BiomePalette", desert},
                     {"BiomeData", zeros}},
                    {sign}),
          schematic(3, {2, 1, 1}, states,
                    {{"Offset", offset},
                     {"Metadata", compound({{"WorldEdit", compound({{"Origin", offset}})}})},
                     {"Entities", stands},
                     {"Biomes", compound({{"Palette", desert}, {"Data", zeros}})}},
                    {sign})};
}

}  // namespace rampart::fuzz
