#include "loading.hpp"
#include "plugins/api/chunk_draft.hpp"
#include "tests/unit/support/catch.hpp"

// The ids and data values are those of the Minecraft Wiki's "Java Edition pre-flattening data
// values".
namespace rampart::test {
namespace {

using Numbered = std::vector<NumberedBlock>;

constexpr int stone_id = 1, fence_id = 85, pane_id = 102, stairs_id = 53, wire_id = 55;

server::LoadedWorld load_old(const std::string& nbt) {
  SavedWorld world;
  world.add({}, nbt);
  return server::read_world_folder({world.path(), {}, {{0, 0, 15, 15}}});
}

Blueprint shaped(const Numbered& blocks, const std::vector<Value>& entities = {}) {
  return load_old(numbered_chunk(blocks, {{"TileEntities", list(entities)}})).blueprint;
}

BlockState parsed(std::string_view text) {
  return BlockState::parse(text).value();
}

Value entity_at(int x, const char* id, Members members) {
  members.insert(members.end(), {{"id", id}, {"x", x}, {"y", 0}, {"z", 0}});
  return compound(members);
}

/// A chunk of 1.13 to 1.15, whose entries follow each other without a gap.
std::string tight_chunk(int version, const char* status, const Lines& states, Members level = {}) {
  std::vector<Value> palette{state("air")};
  std::ranges::transform(states, std::back_inserter(palette), state);
  const std::size_t bits = std::max<std::size_t>(4, std::bit_width(states.size()));
  std::string longs(512 * bits, '\0');
  for (std::size_t bit = 0; bit < states.size() * bits; ++bit) {
    char& byte = longs[bit / 64 * 8 + 7 - bit % 64 / 8];
    byte = static_cast<char>(byte | ((bit / bits + 1) >> bit % bits & 1) << bit % 8);
  }
  const Value data{protocol::Tag::int64_array, big_endian(64 * bits) + longs};
  level.insert(level.end(),
               {{"Status", status},
                {"Sections",
                 list({compound({{"Y", 0}, {"Palette", list(palette)}, {"BlockStates", data}})})}});
  return file_of(compound({{"DataVersion", version}, {"Level", compound(level)}}));
}

TEST_CASE("numbered blocks become today's") {
  const std::tuple<int, int, const char*> cases[] = {
      {35, 14, "red_wool"},
      {159, 8, "light_gray_terracotta"},
      {17, 6, "birch_log[axis=x]"},
      {17, 12, "oak_wood"},
      {44, 8, "smooth_stone_slab[type=top]"},
      {43, 8, "smooth_stone"},
      {31, 1, "short_grass"},
      {208, 0, "dirt_path"},
      {68, 5, "oak_wall_sign[facing=east]"},
      {118, 2, "water_cauldron[level=2]"},
      {86, 1, "carved_pumpkin[facing=west]"},
      {96, 12, "oak_trapdoor[half=top,open=true,facing=north]"},
      {69, 5, "lever[face=floor,facing=north]"},
      {20, 9, "glass"}};
  for (const auto& [id, data, expected] : cases) {
    CHECK(shaped({{{1, 1, 1}, id, data}}).at({1, 1, 1}).to_string() ==
          parsed(expected).to_string());
  }
}

TEST_CASE("every id of vanilla's has a block for each data value, and any other id is named") {
  Numbered all;
  for (int number = 0; number < 4096; ++number) {
    all.push_back({Blueprint::block_in({}, number), number / 16, number % 16});
  }
  all.push_back({{0, 16, 0}, 1025});
  CHECK(load_old(numbered_chunk(all)).warnings ==
        Lines{"the unknown block '253' is shown as stone",
              "the unknown block '254' is shown as stone",
              "the unknown block '1025' is shown as stone"});
}

TEST_CASE("fences, panes, walls, gates and stairs take their shapes from their neighbours") {
  const Blueprint world = shaped({{{1, 0, 1}, fence_id},
                                  {{2, 0, 1}, fence_id},
                                  {{1, 0, 2}, stone_id},
                                  {{1, 0, 0}, pane_id},
                                  {{5, 0, 1}, 139},
                                  {{6, 0, 1}, 107},
                                  {{9, 0, 1}, stairs_id, 0},
                                  {{10, 0, 1}, stairs_id, 2},
                                  {{12, 0, 1}, 2},
                                  {{12, 1, 1}, 78}});
  CHECK(world.at({1, 0, 1}) == parsed("oak_fence[east=true,south=true]"));
  CHECK(world.at({1, 0, 0}) == parsed("glass_pane"));
  CHECK(world.at({5, 0, 1}) == parsed("cobblestone_wall[east=low,up=true]"));
  CHECK(world.at({6, 0, 1}) == parsed("oak_fence_gate[facing=south,in_wall=true]"));
  CHECK(world.at({9, 0, 1}) == parsed("oak_stairs[facing=east,shape=outer_right]"));
  CHECK(world.at({12, 0, 1}) == parsed("grass_block[snowy=true]"));
}

TEST_CASE("the halves of old doors, tall plants and chests make one thing") {
  const Blueprint world = shaped({{{1, 15, 1}, 64, 6},
                                  {{1, 16, 1}, 64, 9},
                                  {{3, 15, 1}, 175, 4},
                                  {{3, 16, 1}, 175, 10},
                                  {{5, 0, 1}, 54, 2},
                                  {{6, 0, 1}, 54, 2},
                                  {{7, 0, 1}, 54, 2},
                                  {{8, 0, 1}, 146, 2}});
  CHECK(world.at({1, 15, 1}) == parsed("oak_door[facing=west,open=true,hinge=right,half=lower]"));
  CHECK(world.at({1, 16, 1}) == parsed("oak_door[facing=west,open=true,hinge=right,half=upper]"));
  CHECK(world.at({3, 16, 1}) == parsed("rose_bush[half=upper]"));
  Lines types;
  for (int x = 5; x <= 8; ++x) types.emplace_back(world.at({x, 0, 1}).get("type"));
  CHECK(types == Lines{"left", "right", "single", "single"});
}

TEST_CASE("old wires, strings, stems, vines and chorus plants reach for what they touch") {
  const Blueprint world = shaped({{{1, 0, 1}, wire_id, 7},
                                  {{2, 0, 1}, stone_id},
                                  {{2, 1, 1}, wire_id},
                                  {{1, 0, 2}, 152},
                                  {{5, 0, 1}, 132},
                                  {{6, 0, 1}, 131, 1},
                                  {{8, 0, 1}, 105, 7},
                                  {{8, 0, 2}, 103},
                                  {{10, 0, 1}, 106, 1},
                                  {{10, 1, 1}, 18},
                                  {{12, 0, 1}, 121},
                                  {{12, 1, 1}, 199},
                                  {{1, 0, 8}, 93, 0},
                                  {{2, 0, 8}, 94, 3}});
  CHECK(world.at({1, 0, 1}) == parsed("redstone_wire[east=up,south=side,power=7]"));
  CHECK(world.at({2, 1, 1}) == parsed("redstone_wire[east=side,west=side]"));
  CHECK(world.at({5, 0, 1}) == parsed("tripwire[east=true]"));
  CHECK(world.at({8, 0, 1}) == parsed("attached_melon_stem[facing=south]"));
  CHECK(world.at({10, 0, 1}) == parsed("vine[south=true,up=true]"));
  CHECK(world.at({12, 1, 1}) == parsed("chorus_plant[down=true]"));
  CHECK(world.at({1, 0, 8}).get("locked") == "true");
}

TEST_CASE("old block entities say what their blocks are") {
  const Value skin = compound({{"textures", list({compound({{"Value", "e30="}})})}});
  const Blueprint world = shaped(
      {{{0, 0, 0}, 26, 8},
       {{1, 0, 0}, 177, 3},
       {{2, 0, 0}, 144, 1},
       {{3, 0, 0}, 144, 5},
       {{4, 0, 0}, 140},
       {{5, 0, 0}, 140},
       {{6, 0, 0}, 25},
       {{7, 0, 0}, 63},
       {{8, 0, 0}, 52}},
      {entity_at(0, "minecraft:bed", {{"color", 11}}),
       entity_at(1, "Banner",
                 {{"Base", 1}, {"Patterns", list({compound({{"Pattern", "cre"}, {"Color", 0}})})}}),
       entity_at(2, "Skull",
                 {{"SkullType", 3}, {"Rot", 6}, {"Owner", compound({{"Properties", skin}})}}),
       entity_at(3, "Skull", {{"SkullType", 4}}),
       entity_at(4, "FlowerPot", {{"Item", "minecraft:red_flower"}, {"Data", 1}}),
       entity_at(5, "FlowerPot", {{"Item", 81}}), entity_at(6, "Music", {{"note", 12}}),
       entity_at(7, "Sign",
                 {{"Text1", R"({"text":"Join"})"}, {"Text2", "[Red]"}, {"Text3", "null"}}),
       entity_at(8, "MobSpawner", {{"EntityId", "PigZombie"}})});
  const char* expected[] = {"blue_bed[part=head,facing=south]",
                            "red_wall_banner[facing=south]",
                            "player_head[rotation=6]",
                            "creeper_wall_head[facing=east]",
                            "potted_blue_orchid",
                            "potted_cactus",
                            "note_block[note=12]"};
  for (int x = 0; x < std::ssize(expected); ++x) CHECK(world.at({x, 0, 0}) == parsed(expected[x]));
  using namespace block_detail;
  CHECK(std::get<Banner>(world.details.at({1, 0, 0})).layers.at(0).dye == Dye::black);
  CHECK(std::get<Head>(world.details.at({2, 0, 0})).textures == "e30=");
  const auto& lines = std::get<Sign>(world.details.at({7, 0, 0})).front.lines;
  CHECK(lines[0].plain() + lines[1].plain() + lines[2].plain() == "Join[Red]");
  CHECK(std::get<Spawner>(world.details.at({8, 0, 0})).entity == EntityType::zombified_piglin);
}

TEST_CASE("an old fence joins what is across a chunk's border, of any age, streamed or not") {
  SavedWorld world;
  for (const int x : {-1, 8, 9, 20}) {
    world.add({x, 0}, numbered_chunk({{{0, 0, 0}, fence_id}, {{15, 0, 0}, fence_id}}));
  }
  for (const int x : {0, 21})
    world.add({x, 0}, chunk({{"sections", list({section(0, {"oak_fence"})})}}));
  const BlockState eastward = parsed("oak_fence[east=true]");
  const Blueprint map =
      server::read_world_folder({world.path(), {}, {{-400, 0, 400, 9}}}).blueprint;
  CHECK(map.at({-1, 0, 0}) == eastward);
  CHECK(map.at({0, 0, 0}) == parsed("oak_fence"));
  CHECK(map.at({8 * 16 + 15, 0, 0}) == eastward);
  CHECK(map.at({9 * 16, 0, 0}).is_air());
  ChunkDraft next{{9, 0}}, far{{20, 0}};
  for (ChunkDraft* draft : {&next, &far}) map.generator.value().draw(*draft);
  CHECK(next.at({9 * 16, 0, 0}) == parsed("oak_fence[west=true]"));
  CHECK(far.at({20 * 16 + 15, 0, 0}) == eastward);
}

TEST_CASE("the entries of 1.13 to 1.15 straddle longs") {
  Lines states;
  for (int note = 0; note < 25; ++note)
    states.push_back("note_block[note=" + std::to_string(note) + "]");
  for (const auto& [version, status] : {std::pair{1631, "postprocessed"}, {2230, "full"}}) {
    const Blueprint world = load_old(tight_chunk(version, status, states)).blueprint;
    for (int index = 0; index < 25; ++index) {
      CHECK(world.at(Blueprint::block_in({}, index)) == parsed(states[index]));
    }
  }
}

TEST_CASE("the names and properties of 1.13 to 1.15 become today's") {
  const Lines states{"stone_slab", "sign", "cobblestone_wall[east=true,west=false]",
                     "redstone_wire[north=side]", "jigsaw[facing=up]"};
  const server::LoadedWorld old = load_old(tight_chunk(1631, "fullchunk", states));
  const char* expected[] = {"smooth_stone_slab", "oak_sign", "cobblestone_wall[east=low]",
                            "redstone_wire[north=side,south=side]", "jigsaw[orientation=up_east]"};
  for (int x = 0; x < 5; ++x) CHECK(old.blueprint.at({x, 0, 0}) == parsed(expected[x]));
  CHECK(old.warnings.empty());
  CHECK(load_old(tight_chunk(1976, "full", states)).blueprint.at({}) == Block::stone_slab);
}

TEST_CASE("a chunk that Optimize World converted gets the shapes that the game had put off") {
  const Members pending{{"UpgradeData", compound({{"Sides", 1}})}};
  const std::string nbt = tight_chunk(2230, "spawn", {"oak_fence", "stone"}, pending);
  CHECK(load_old(nbt).blueprint.at({}) == parsed("oak_fence[east=true]"));
}

TEST_CASE("the biomes of columns fill their cells at every height") {
  std::string bytes(256, static_cast<char>(255));
  std::vector<std::int32_t> numbers(256, 1);
  for (int z = 4; z < 8; ++z) {
    std::fill_n(&bytes[z * 16 + 12], 4, /*desert*/ 2);
    std::fill_n(&numbers[z * 16 + 12], 4, /*desert*/ 2);
  }
  for (const std::string& nbt :
       {numbered_chunk({}, {{"Biomes", byte_array(bytes)}}),
        tight_chunk(1976, "full", {"stone"}, {{"Biomes", int_array(numbers)}})}) {
    const server::LoadedWorld world = load_old(nbt);
    CHECK(world.warnings.empty());
    for (const int y : {-4, 19}) {
      const Blueprint::Biomes& cells = world.blueprint.biomes.at({0, y, 0});
      CHECK(cells[32 + 4 + 3] == Biome::desert);
      CHECK(std::ranges::count(cells, Biome::plains) == 60);
    }
  }
}

TEST_CASE(
    "an empty, ancient or damaged chunk does not refuse a world that is read round its spawn") {
  SavedWorld world;
  world.write("level.dat", level_dat({{"SpawnX", 8}, {"SpawnY", 1}, {"SpawnZ", 8}}));
  world.add({}, floor_chunk("stone"));
  world.add({7, 0}, numbered_chunk({}));
  CHECK(server::read_world_folder({world.path()}).warnings.empty());
  world.add({6, 0}, numbered_chunk({}, {{"Blocks", byte_array("ancient")}}));
  world.add_packed({5, 0}, 2, "corrupt");
  CHECK(server::read_world_folder({world.path()}).warnings ==
        Lines{"a damaged chunk is left out: " + world.path().string() +
                  "/region/r.0.0.mca, chunk 5,0: its compressed data is corrupt",
              "chunks from before 1.2 are left empty: 1"});
}

TEST_CASE("entities are read from old chunks and from their own files") {
  const auto stand = [](const char* id, double x) {
    return list({compound({{"id", id}, {"Pos", doubles({x, 1, 2})}})});
  };
  SavedWorld world;
  world.add({}, numbered_chunk({}, {{"Entities", stand("ArmorStand", 3)}}));
  world.add({1, 0}, floor_chunk("stone"));
  world.add({1, 0}, chunk({{"Entities", stand("minecraft:armor_stand", 20)}}), "entities");
  const auto entities = server::read_world_folder({world.path()}).blueprint.entities;
  REQUIRE(entities.size() == 2);
  CHECK(entities[0].location.position == Vec3{3, 1, 2});
  CHECK(entities[1].location.position == Vec3{20, 1, 2});
}

}  // namespace
}  // namespace rampart::test
