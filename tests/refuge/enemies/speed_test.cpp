#include <ctime>
#include <iostream>

#include "plain.hpp"

namespace rampart::refuge {

// This measures, and runs only when it is asked for: `test_refuge_enemies [speed]`.
TEST_CASE_METHOD(Plain, "the CPU time of a tick with 60 creatures", "[.][speed]") {
  const auto microseconds_a_tick = [&] {
    constexpr int ticks = 1200;
    const std::clock_t start = std::clock();
    for (int tick = 0; tick < ticks; ++tick) {
      alice.player().set_health(1000);
      alice.move_to({at(0, 0) + direction_of({3.0F * static_cast<float>(tick), 0}) * 4, {}});
      server.tick();
    }
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / ticks;
  };
  const auto report = [&, empty = microseconds_a_tick()](std::string_view scene) {
    const double time = microseconds_a_tick() - empty;
    std::cout << scene << ": " << time << " us more than the " << empty
              << " of an empty world, with " << all().size() << " creatures\n";
  };
  game.today = 8;
  game.story = 0.5;
  for (int index = 0; index < 60; ++index) {
    enemies->summon(
        bestiary.kinds.at(index % 8).id,
        at(0, 0) + direction_of({47.0F * static_cast<float>(index), 0}) * (12 + 0.75 * index), 1);
  }
  report("guards by day");
  game.night = true;
  report("guards by night");

  reopen();
  game.is_wild = true;
  bestiary.by_night = {48, 48};
  wall_in(8, 3, Block::stone_bricks);
  server.tick(3000);
  enemies->start_raid(at(0, 0), 4);
  report("a raid and roamers by night");
}

}  // namespace rampart::refuge
