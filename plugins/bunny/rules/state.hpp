#pragma once

#include <optional>

#include "plugins/api/rules/random.hpp"
#include "plugins/bunny/rules/run.hpp"

namespace bunny {

/// After a run the buttons are deaf for this long, so that a last desperate jump starts no new one.
inline constexpr int pause_ticks = ticks_per_second;

struct Level {
  int ticks = 60 * ticks_per_second;
  /// With one, every run has the same course.
  std::optional<std::uint64_t> seed;
};

struct State {
  Level level;
  /// Gives each run its course.
  rampart::Random random;
  Stage stage = Stage::menu;
  /// The one under way or just ended. In the menu, it stands at the starting line.
  Run run{starting_line()};
  Button selected = Button::play;
  int pause = 0;
};

/// One tick, whose events are added to `events`. Outside a run, red and blue, which are the left
/// and right keys, select a button, and a jump presses it.
void step(State& state, Input input, Events& events);

}  // namespace bunny
