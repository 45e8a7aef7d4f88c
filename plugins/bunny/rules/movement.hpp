#pragma once

#include "plugins/bunny/rules/run.hpp"

namespace bunny {

/// Changes colour, jumps and dives, as far as the Bunny's motion allows.
void steer(Bunny& bunny, Input input, Events& events);
void move(Bunny& bunny, const Course& course, Events& events);
void move(Enemy& enemy, const Course& course);

}  // namespace bunny
