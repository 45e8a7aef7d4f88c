#pragma once

#include "plugins/api/blueprint.hpp"

namespace behemoth {

/// A frozen tarn in a hollow of snowy crags. Nothing in it hides the floor from the camera.
rampart::Blueprint draw_arena();

}  // namespace behemoth
