#pragma once

#include "plugins/refuge/land/drawing/brush.hpp"

// Several designs use these. Each stands on the brush's origin.
namespace rampart::refuge::landgen {

Paint old_concrete();
Paint old_asphalt();
Paint old_masonry();
Paint rust();

/// Draws a tower of four legs that meet at the top, in bands of two paints. One can walk under it.
void draw_lattice(const Brush& brush, int half_base, int height, const Paint& band,
                  const Paint& other_band);
/// The dish faces the front and upwards, and its middle is at the origin.
void draw_dish(const Brush& brush, int radius);
/// Draws a dome over a drum of `drum` blocks, with a doorway in front.
void draw_dome(const Brush& brush, int radius, int drum, const Paint& skin, const Paint& ribs);
/// It is open at the front and the back.
void draw_tent(const Brush& brush, int half_depth, const Paint& cloth);
/// Draws a low heap that can be walked over.
void draw_rubble(const Brush& brush, int radius, const Paint& paint);
void draw_water_hole(const Brush& brush, int half_width, int half_depth);
void draw_lamp_post(const Brush& brush);
void draw_fireplace(const Brush& brush);
/// Draws an upright cross, whose middle is at the origin.
void draw_red_cross(const Brush& brush, int arm, int half_thickness);

// Vehicles point to the right. These have no barrel.
void draw_car(const Brush& brush);
void draw_truck(const Brush& brush, const Paint& cab, const Paint& box);
/// A truck's barrel goes here.
inline constexpr BlockPos truck_load{-4, 2, 0};

}  // namespace rampart::refuge::landgen
