#include "plugins/refuge/saves/save_format.hpp"
#include "shipped.hpp"

namespace rampart::refuge {
namespace {

constexpr const char* fixtures = RAMPART_SOURCE_DIR "/tests/fixtures/refuge/";

/// Every field differs from its default.
WorldState full_state() {
  const Uuid alice{1, 2};
  const Goods knife{"knife", 1, Quality::fine, Trait::venom, 9};
  WorldState state{.seed = UINT64_MAX - 1,
                   .generator = 1,
                   .owner = alice,
                   .time = Ticks{50'000},
                   .characters = {{alice,
                                   {"Alice",
                                    false,
                                    {1, 2, 3, 4, 5, 6},
                                    {Skill::mason},
                                    {0.25, 0.5},
                                    7,
                                    2,
                                    11,
                                    {{3, knife}},
                                    Location{{1.5, 64, -2.5}, {90, 10}},
                                    BlockPos{1, 2, 3},
                                    BlockPos{4, 5, 6},
                                    2}}},
                   .steps_done = {"search"},
                   .recipes = {"bow"},
                   .steps_unguarded = {"convoy"},
                   .tallies = {{"made:club", 2}},
                   .relations = {{"ines",
                                  {-5,
                                   {{DeedKind::theft, "Alice", 2, -15}},
                                   {"well"},
                                   true,
                                   true,
                                   true,
                                   {1, 1},
                                   {2, 3},
                                   {2, 4}}}},
                   .cleansed = {4},
                   .broadcast = Broadcast{Ending::awakening, 17},
                   .day_of_raid = 2,
                   .raid_target = BlockPos{7, 8, 9},
                   .machines = {{{-1, 60, 1}, {"battery", Quality::sound, 12.5, 3, 1, false}}},
                   .drops = {{knife, {1, 2, 3}}}};
  for (const int pixel : {0, 1, 500, chart_size * chart_size - 1}) state.explored.set(pixel);
  return state;
}

ChunkState full_chunk() {
  return {true,
          {{{-1, 60, 2}, {"door"}}},
          {{{-2, 60, 2}, {Block::barrel, {{26, {"minecraft:dirt", 64}}}}}},
          {{-3, 60, 2}}};
}

StoredValues encoded_world() {
  StoredValues values;
  for (const Write& write :
       {state_value(full_state()), enemies_value({}), chunk_value({-1, 0}, full_chunk())}) {
    values[write.key] = std::get<Write::Encoder>(write.value)();
  }
  return values;
}

void check_is_whole(const StoredValues& values) {
  const SavedWorld saved = decode_world(values);
  CHECK(saved.state == full_state());
  CHECK(saved.chunks.all().at({-1, 0}) == full_chunk());
}

TEST_CASE("a world is read back as it was written") {
  check_is_whole(encoded_world());
}

TEST_CASE("a world of format 1 opens whole") {
  const std::string folder = fixtures;
  check_is_whole({{"world", read_file(folder + "1/world.json")},
                  {"enemies", read_file(folder + "1/enemies.json")},
                  {"chunk/-1,0", read_file(folder + "1/chunk.json")}});
}

TEST_CASE("write the fixture of the current format", "[.]") {
  for (const auto& [key, value] : encoded_world()) {
    write_file(
        fixtures + std::to_string(save_format) + "/" + key.substr(0, key.find('/')) + ".json",
        value + "\n");
  }
}

TEST_CASE("a world that is damaged or of a later format is refused") {
  StoredValues values = encoded_world();
  const auto [pattern, replacement] =
      GENERATE(table<std::string, std::string>({{"\"format\":1", "\"format\":2"},
                                                {"mason", "wizard"},
                                                {"\"knife\",1", "\"knife\",2000000000"},
                                                {"\"items\":\\[\\[3", "\"items\":[[-1"},
                                                {"\"food\":11", "\"food\":1e99"},
                                                {"\"owner\":\"0", "\"owner\":\"f"},
                                                {"\"recipes\"", "\"lost\""},
                                                {"\\}$", ""}}));
  values["world"] = std::regex_replace(values["world"], std::regex{pattern}, replacement);
  CHECK_THROWS(decode_world(values));
}

}  // namespace
}  // namespace rampart::refuge
