#pragma once

#include "plugins/refuge/land/drawing/brush.hpp"

// Each stands on the brush's origin, and reaches at most four blocks from it.
namespace rampart::refuge::landgen {

void draw_oak(const Brush& brush);
void draw_birch(const Brush& brush);
void draw_spruce(const Brush& brush);
void draw_mangrove(const Brush& brush);
void draw_dead_tree(const Brush& brush);
void draw_shrub(const Brush& brush);
void draw_boulder(const Brush& brush);
void draw_glass_shard(const Brush& brush);

}  // namespace rampart::refuge::landgen
