#include <algorithm>

#include "protocol/codec/block_detail.hpp"
#include "protocol/codec/writer.hpp"
#include "server/maps/chunks/chunk_reader.hpp"
#include "server/maps/chunks/old_shapes.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/unit/anvil/saved_world.hpp"

// The input is a chunk's NBT. It is followed as far as the bytes that a client gets of its details.
namespace rampart::fuzz {
namespace {

using namespace test;
using server::anvil::ChunkKind;
using server::anvil::NbtDocument;

constexpr server::Box box{{0, 0, 0}, {13, 31, 15}};

void check_as_sent(const BlockDetail& detail) {
  for (const protocol::Version& version : protocol::versions()) {
    protocol::Buffer bytes;
    protocol::Writer out(bytes, version, protocol::State::play, {"en_us"});
    protocol::write_detail(out, detail);
    // On the wire, the root has no name.
    const std::string named = std::string{protocol::text_of(bytes.bytes())}.insert(1, 2, '\0');
    expect(NbtDocument().parse(protocol::bytes_of(named)).payload().size() == named.size() - 3,
           "a detail is sent as one whole compound");
  }
}

bool is_printable(const std::string& line) {
  return std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// A chunk that is solid, so that it needs no long array, with a block entity in it.
std::string chunk_with(const char* id, Members entity, std::int32_t data_version = 4671) {
  entity.emplace_back("id", id);
  const Value blocks = compound({{"palette", list({state("oak_sign[rotation=3]")})}});
  return chunk({{"DataVersion", data_version},
                {"sections", list({compound({{"Y", 0}, {"block_states", blocks}})})},
                {"block_entities", list({compound(entity)})}});
}

std::vector<std::string> detail_seeds() {
  const Value line =
      compound({{"text", "§aHi"},
                {"color", "#12ab34"},
                {"bold", 1},
                {"extra", list({compound({{"translate", "a"}, {"with", list({1})}})})}});
  const Value skin = compound({{"name", "textures"}, {"value", "e30="}});
  return {chunk_with("sign",
                     {{"front_text", compound({{"messages", list({line})}, {"color", "red"}})}}),
          chunk_with("sign", {{"Text1", R"([{"text":"a","color":"red","extra":["b",1.5]},"c"])"}},
                     2586),
          chunk_with("skull", {{"profile", compound({{"properties", list({skin})}})}}),
          chunk_with("skull",
                     {{"SkullOwner", compound({{"Name", "Al"}, {"Id", int_array({1, 2, 3, 4})}})}}),
          chunk_with("banner", {{"patterns", list({compound({{"pattern", "bs"}, {"color", 3}})})}}),
          chunk_with("decorated_pot", {{"sherds", list({"brick", "heart_pottery_sherd"})}}),
          chunk_with("shelf", {{"Items", list({compound({{"Slot", 1}, {"id", "stone"}})})}}),
          chunk_with("mob_spawner",
                     {{"SpawnData", compound({{"entity", compound({{"id", "pig"}})}})}})};
}

}  // namespace

bool accepts(std::string_view input) {
  Blueprint blueprint;
  std::vector<std::string> lines;
  server::anvil::Warnings warnings(lines);
  server::anvil::ChunkReader reader(blueprint, box, warnings);
  const auto kind = unless_refused<std::runtime_error>(
      [&] { return reader.read({}, NbtDocument().parse(protocol::bytes_of(input))); });
  expect(std::ranges::all_of(lines, is_printable), "each warning is one plain line");
  for (const auto& [position, blocks] : blueprint.sections()) {
    expect(box.contains(Blueprint::block_in(position, 0)), "no section lies outside the box");
  }
  for (const auto& [position, detail] : blueprint.details) {
    expect(box.contains(position), "no detail lies outside the box");
    check_as_sent(detail);
  }
  if (kind == ChunkKind::shapeless) server::anvil::shape_old_chunks(blueprint, {{ChunkPos{}}});
  return kind == ChunkKind::finished || kind == ChunkKind::shapeless;
}

std::vector<std::string> seeds() {
  const Value biomes =
      compound({{"palette", list({"plains", "desert"})}, {"data", packed(std::vector(64, 1), 1)}});
  const Value old_section = compound({{"Y", 1}, {"Palette", list({state("cauldron[level=2]")})}});
  const Value old_level = compound({{"Status", "full"},
                                    {"Sections", list({old_section})},
                                    {"Biomes", int_array(std::vector(32, 4))}});
  std::vector<std::string> seeds = detail_seeds();
  seeds.push_back(chunk(
      {{"sections", list({section(0, {"oak_log[axis=x]", "grass"}, {{"biomes", biomes}})})}}));
  seeds.push_back(chunk({{"DataVersion", 2586}, {"Level", old_level}}));
  const Value tight = compound({{"Y", 0},
                                {"Palette", list({state("cobblestone_wall[east=true]")})},
                                {"BlockStates", packed(std::vector(4096, 0), 4)}});
  const Value upgraded = compound({{"Sections", list({tight})},
                                   {"Biomes", int_array(std::vector(256, 4))},
                                   {"UpgradeData", compound({{"Sides", 1}})}});
  seeds.push_back(chunk({{"DataVersion", 1631}, {"Level", upgraded}}));
  // These are a bed, a head, a pot, a banner, a fence, a door, a chest, a wire and a stair.
  std::vector<NumberedBlock> blocks;
  std::vector<Value> entities;
  for (const int id : {26, 144, 140, 176, 85, 64, 54, 55, 53}) {
    const int x = static_cast<int>(blocks.size());
    blocks.push_back({{x, 0, 0}, id, 1});
    entities.push_back(compound({{"x", x}, {"id", "Skull"}, {"SkullType", 3}, {"Item", 38}}));
  }
  seeds.push_back(numbered_chunk(blocks, {{"TileEntities", list(entities)}}));
  return seeds;
}

}  // namespace rampart::fuzz
