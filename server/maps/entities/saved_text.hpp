#pragma once

#include "server/base/json_text.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Reads what a text shows, without what a click or the mouse would do. It was plain until 1.13,
/// then a string of JSON, and is NBT since 1.21.5.
Text read_text(const Nbt& tag, const Source& source);
/// Reads a component that was saved as NBT.
Text read_nbt_text(const Nbt& tag, TextReading& reading);

}  // namespace rampart::server::saved
