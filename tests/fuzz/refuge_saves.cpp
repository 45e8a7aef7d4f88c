#include <array>

#include "plugins/refuge/saves/save_format.hpp"
#include "tests/fuzz/target.hpp"

// The input's first byte says which value of a saved world the rest is. The others are a fixture's.
namespace rampart::fuzz {
namespace {

using namespace refuge;

constexpr std::array<const char*, 2> fuzzed_keys{"world", "chunk/-1,0"};

const StoredValues& fixture() {
  const auto file = [](const std::string& name) {
    return committed("tests/fixtures/refuge/1/" + name + ".json");
  };
  static const StoredValues values{
      {"world", file("world")}, {"enemies", file("enemies")}, {"chunk/-1,0", file("chunk")}};
  return values;
}

StoredValues written(const SavedWorld& saved) {
  std::vector<Write> writes{state_value(saved.state), enemies_value(saved.enemies)};
  for (const auto& [chunk, state] : saved.chunks.all()) writes.push_back(chunk_value(chunk, state));
  StoredValues values;
  for (const Write& write : writes) values[write.key] = std::get<Write::Encoder>(write.value)();
  return values;
}

}  // namespace

bool accepts(std::string_view input) {
  StoredValues values = fixture();
  const char* key = fuzzed_keys.at(take_choice(input, fuzzed_keys.size()));
  values[key] = input;
  decode_summary(input);
  const auto saved = unless_refused<std::exception>([&] { return decode_world(values); });
  if (!saved) return false;
  expect(saved->state.characters.contains(saved->state.owner), "the owner is a character");
  const SavedWorld again = decode_world(written(*saved));
  expect(again.state == saved->state && again.chunks.all() == saved->chunks.all(),
         "a world reads back as it was written");
  return true;
}

std::vector<std::string> seeds() {
  return {with_choice(0, fixture().at(fuzzed_keys[0])),
          with_choice(1, fixture().at(fuzzed_keys[1]))};
}

}  // namespace rampart::fuzz
