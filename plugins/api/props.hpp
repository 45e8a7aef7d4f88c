#pragma once

#include <span>

#include "plugins/api/world.hpp"

// Entities that most games put up.
namespace rampart {

/// Of a sign's text, in blocks.
inline constexpr double sign_line_height = 0.25;

/// A text display that stays upright and turns to each viewer. Its lines stack upwards from `foot`.
Entity spawn_sign(World& world, Vec3 foot, Text text = {});

/// `heading` with `lines` below it, each in its own style.
Text stack_lines(Text heading, std::span<const Text> lines);

/// The nearest height, within four blocks, at which someone can stand; or else `wanted`.
Vec3 on_the_ground(const World& world, Vec3 wanted);

}  // namespace rampart
