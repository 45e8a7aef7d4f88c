#pragma once

#include "plugins/refuge/land/plan/survey.hpp"

// These draw what is not a piece. They are listed in the order in which a chunk needs them.
namespace rampart::refuge::landgen {

/// `drop` is how far the lowest neighbour lies below the column.
void draw_soil(Canvas& canvas, const Plan& plan, const Column& column, int drop);
void draw_road(Canvas& canvas, const Plan& plan, const Column& column);

/// No tree or rock reaches further from its foot.
inline constexpr int widest_growth = 4;
/// The survey must reach `widest_growth` beyond the canvas.
void draw_woods(Canvas& canvas, const Plan& plan, const Survey& survey);

/// Adds plants and snow, on the ground and on roofs.
void draw_cover(Canvas& canvas, const Plan& plan, const Column& column);
/// Fills the air under the water's level, which a sunken piece has left.
void draw_water(Canvas& canvas, const Column& column);

/// The open farmland is a patchwork of these.
enum class Field : std::uint8_t { none, hedge, meadow, furrow, stubble, sunflowers };
Field field_at(const Plan& plan, const Column& column);

}  // namespace rampart::refuge::landgen
