#include "plugins/refuge/rules/progress.hpp"

#include <algorithm>

namespace rampart::refuge {

const Step* current_step(const Story& story, const WorldState& state) {
  for (const Step& step : story.steps) {
    if (!state.steps_done.contains(step.id)) return &step;
  }
  return nullptr;
}

const Step* next_chapter(const Story& story, const WorldState& state) {
  for (const Step& step : story.steps) {
    if (!step.is_lesson && !state.steps_done.contains(step.id)) return &step;
  }
  return nullptr;
}

void finish(const Story& story, const Step& step, WorldState& state) {
  for (const Step& each : story.steps) {
    if (each.is_lesson || &each == &step) state.steps_done.insert(each.id);
    if (&each == &step) return;
  }
}

double share_done(const Story& story, const WorldState& state) {
  int done = 0, all = 0;
  for (const Step& step : story.steps) {
    if (step.is_lesson) continue;
    ++all;
    done += state.steps_done.contains(step.id) ? 1 : 0;
  }
  return all > 0 ? static_cast<double>(done) / all : 1;
}

int skill_points(const Story& story, const WorldState& state) {
  return static_cast<int>(std::ranges::count_if(story.steps, [&](const Step& step) {
    return step.gives_skill_point && state.steps_done.contains(step.id);
  }));
}

bool knows(const WorldState& state, const Recipe& recipe) {
  return recipe.is_known_at_first || state.recipes.contains(recipe.id);
}

double zone_radius(Ticks time) {
  constexpr double first = 36, each_day = 7, widest = 110;
  return std::min(first + each_day * static_cast<double>(time) / day_length.count, widest);
}

}  // namespace rampart::refuge
