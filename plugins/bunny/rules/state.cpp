#include "plugins/bunny/rules/state.hpp"

namespace bunny {
namespace {

void enter(State& state, Stage stage, Events& events) {
  state.stage = stage;
  state.selected = Button::play;
  state.pause = stage == Stage::won || stage == Stage::game_over ? pause_ticks : 0;
  events.emplace_back(StageChanged{stage});
}

void play(State& state, Input input, Events& events) {
  advance(state.run, input, events);
  if (state.run.bunny.health == 0) {
    enter(state, Stage::game_over, events);
  } else if (state.run.ticks_left <= 0) {
    enter(state, Stage::won, events);
  }
}

void press(State& state, Events& events) {
  if (state.selected == Button::play) {
    const std::uint64_t seed = state.level.seed.value_or(state.random.next());
    state.run = Run{generate_course(seed, state.level.ticks)};
    enter(state, Stage::playing, events);
  } else if (state.stage == Stage::menu) {
    events.emplace_back(LeaveChosen{});
  } else {
    state.run = Run{starting_line()};
    enter(state, Stage::menu, events);
  }
}

void select(State& state, Button button, Events& events) {
  if (state.selected == button) return;
  state.selected = button;
  events.emplace_back(ButtonSelected{});
}

}  // namespace

void step(State& state, Input input, Events& events) {
  if (state.stage == Stage::playing) return play(state, input, events);
  if (state.pause > 0) {
    --state.pause;
    return;
  }
  if (input.hue == Hue::red) select(state, Button::play, events);
  if (input.hue == Hue::blue) select(state, Button::leave, events);
  if (input.jump) press(state, events);
}

}  // namespace bunny
