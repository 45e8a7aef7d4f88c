#pragma once

#include "protocol/types/text.hpp"
#include "server/maps/entities/values.hpp"

namespace rampart::server::saved {

/// Reads what a text shows, without what a click or the mouse would do. It was plain until 1.13,
/// then a string of JSON, and is NBT since 1.21.5.
Text read_text(const Nbt& tag, const Source& source);

}  // namespace rampart::server::saved
