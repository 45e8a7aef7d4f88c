#include "plugins/refuge/enemies/bestiary.hpp"
#include "plugins/refuge/enemies/memory.hpp"
#include "tests/fuzz/target.hpp"

// The input's first byte says whether the rest is a creatures.yml or what creatures remember.
namespace rampart::fuzz {

using namespace refuge;

bool accepts(std::string_view input) {
  if (take_choice(input, 2) == 0) {
    return unless_refused<std::runtime_error>([&] {
             return read_bestiary(Entry::parse("creatures.yml", input),
                                  [](const std::string&) { return true; });
           })
        .has_value();
  }
  const auto memory =
      unless_refused<std::runtime_error>([&] { return decode_enemy_memory(input); });
  if (!memory) return false;
  expect(decode_enemy_memory(encode(*memory)) == *memory, "a memory reads back as it was written");
  return true;
}

std::vector<std::string> seeds() {
  const EnemyMemory memory{.records = {{"drifter", {{true}, {3}}}},
                           .plating = Harm::arrow,
                           .deadly_places = {{{-5, 70, 900}, 2.25}},
                           .raid = creatures::Raid{{1.5, 64, -2}, 315, 12, 7}};
  return {with_choice(0, committed("config/refuge/creatures.yml")), with_choice(1, encode(memory))};
}

}  // namespace rampart::fuzz
