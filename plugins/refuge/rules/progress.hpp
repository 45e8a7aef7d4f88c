#pragma once

#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/rules/world_state.hpp"

// These functions say how far a world's story has come.
namespace rampart::refuge {

/// Returns the first step that is not done, or null once only the ending is left.
const Step* current_step(const Story& story, const WorldState& state);
/// Returns the first such step that is no lesson.
const Step* next_chapter(const Story& story, const WorldState& state);

/// Marks the step as done, and with it the lessons before it.
void finish(const Story& story, const Step& step, WorldState& state);

/// Returns the share of the steps, without lessons, that are done.
double share_done(const Story& story, const WorldState& state);
/// Each player has this many, whenever they joined.
int skill_points(const Story& story, const WorldState& state);

bool knows(const WorldState& state, const Recipe& recipe);

/// A zone of corruption begins small, and spreads with each day until it is cleansed.
double zone_radius(Ticks time);

}  // namespace rampart::refuge
